import { readFileSync } from 'node:fs';
import { transformSync } from '@swc/core';

export interface Snippet {
  /** The file and line. */
  place: string;
  language: string;
  code: string;
  runsIn: 'node' | 'browser' | 'program' | 'nothing';
}

/** The server's address in the docs. */
export const ADDRESS = 'http://127.0.0.1:4400';

const scripts = ['js', 'ts', 'tsx'];
const data = ['', 'json', 'yaml', 'text'];

function hostOf(file: string, language: string, flag: string, code: string): Snippet['runsIn'] {
  if (flag === 'fragment') return 'nothing';
  if (language !== 'html' && !scripts.includes(language)) return 'program';
  if (flag === 'node') return 'node';
  const isForPages =
    /(browser|react)\.md$/.test(file) || /'@liftgate\/sdk\/(browser|react|openfeature\/web)/.test(code);
  return isForPages || language === 'html' ? 'browser' : 'node';
}

export function snippetsOf(file: string): Snippet[] {
  const text = readFileSync(file, 'utf8');
  return [...text.matchAll(/^ *```(\w*) ?(\w*)\n(.*?)^ *```$/gms)]
    .filter(([, language]) => !data.includes(language))
    .map(({ 1: language, 2: flag, 3: code, index }) => ({
      place: `${file}:${text.slice(0, index).split('\n').length}`,
      language,
      code,
      runsIn: hostOf(file, language, flag, code),
    }));
}

/** Of "X, or Y with the server down", the one that applies. X alone holds for a snippet that needs no server. */
function claim(text: string, isUp: boolean): string {
  const [, up = text, down = text] = /^(.*), or (.*) with the server down$/.exec(text) ?? [];
  return isUp ? up : down;
}

/** What a comment `Prints "X"` promises. */
export function promisedOutput({ code }: Snippet, isUp: boolean): string | undefined {
  const [, text] = / Prints (".*)$/m.exec(code) ?? [];
  return text && `${JSON.parse(claim(text, isUp))}\n`;
}

/** As JavaScript in which each `expression; // => value` is checked, and which has a client if it makes none. */
export function moduleOf({ code, runsIn }: Snippet, isUp: boolean): string {
  const checked = code.replace(/^( *)(.+); \/\/ => (.+)$/gm, (_, indent, expression, text) =>
    isUp || claim(text, true) !== text || !/\bliftgate\b/.test(code) || /createTest/.test(code)
      ? `${indent}same(${expression}, ${claim(text, isUp)});`
      : `${indent}${expression};`,
  );
  const borrows = /\bliftgate[.,)]/.test(code) && !/\b(const|let) liftgate\b/.test(code);
  const client =
    runsIn === 'browser'
      ? `(await import('@liftgate/sdk/browser')).createClient({ url: '${ADDRESS}', key: 'YOUR_CLIENT_KEY', context: { userId } });
         await liftgate.ready`
      : `await (await import('@liftgate/sdk')).createClient({ url: '${ADDRESS}', key: process.env.LIFTGATE_KEY })`;
  const prelude = `
    Object.assign(globalThis, { userId: 'u1', accountId: 'a1' });
    function same(...values) {
      const [found, promised] = values.map((value) => JSON.stringify(value));
      if (found !== promised) throw new Error(found + ' is not ' + promised);
    }
    ${borrows ? `const liftgate = ${client};` : ''}`;
  return transformSync(`${prelude}\n${checked}`, {
    jsc: {
      parser: { syntax: 'typescript', tsx: true },
      target: 'es2022',
      transform: { react: { runtime: 'automatic' } },
    },
  }).code;
}

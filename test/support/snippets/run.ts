import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Browser } from 'playwright-core';
import { cleanVariables } from '../cli.js';
import type { TestProject } from '../server.js';
import { userAgent } from '../site.js';
import { ADDRESS, moduleOf, type Snippet } from './read.js';

export interface Stage {
  /** Has `node_modules`, and in `files` what each snippet finds in its working folder. */
  folder: string;
  project: TestProject;
  token: string;
  browser: Browser;
  /** Where the snippet's requests go. */
  url: string;
  isUp: boolean;
}

interface Ran {
  output: string;
  complaints: string;
}

const programs = {
  sh: ['snippet.sh', 'bash', '-e'],
  python: ['snippet.py', 'python3'],
  java: ['Liftgate.java', 'java', '--class-path', process.env.GSON_JAR ?? '/usr/share/java/gson.jar'],
};

const rendering = `
  import { LiftgateProvider } from '@liftgate/sdk/react';
  import { createElement } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  import Component from './snippet.mjs';
  const options = { url: '${ADDRESS}', key: 'YOUR_CLIENT_KEY', context: { userId } };
  flushSync(() => createRoot(root).render(createElement(LiftgateProvider, { options }, createElement(Component))));`;

function aimed(code: string, { url, project }: Stage): string {
  return code.replaceAll(ADDRESS, url).replaceAll('YOUR_CLIENT_KEY', project.clientKey);
}

function workingFolder(stage: Stage, files: Record<string, string>): string {
  const folder = mkdtempSync(join(stage.folder, 'snippet-'));
  cpSync(join(stage.folder, 'files'), folder, { recursive: true });
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), aimed(code, stage));
  return folder;
}

async function execute(stage: Stage, cwd: string, program: string, ...parameters: string[]): Promise<Ran> {
  const env = {
    ...cleanVariables(),
    PATH: [join(stage.folder, 'bin'), process.env.PATH].join(delimiter),
    LIFTGATE_URL: stage.url,
    LIFTGATE_KEY: stage.project.serverKey,
    LIFTGATE_TOKEN: stage.token,
  };
  const options = { cwd, env, timeout: 100_000, maxBuffer: 2 ** 26 };
  const { stdout, stderr } = await promisify(execFile)(program, parameters, options);
  return { output: stdout, complaints: stderr };
}

async function pageOf(snippet: Snippet, stage: Stage): Promise<{ html: string; script: string }> {
  const html = '<div id="root"></div><script type="module" src="/entry.js"></script>';
  const end = 'globalThis.ended = true;';
  if (snippet.language === 'html') return { html: aimed(snippet.code, stage) + html, script: end };
  const start = /^export default/m.test(snippet.code) ? rendering : `import './snippet.mjs';`;
  const folder = workingFolder(stage, {
    'snippet.mjs': moduleOf(snippet, stage.isUp),
    'entry.mjs': start + end,
  });
  const rolldown = resolve('node_modules/.bin/rolldown');
  const { output } = await execute(
    stage,
    folder,
    rolldown,
    'entry.mjs',
    '--no-code-splitting',
    '--log-level',
    'silent',
  );
  return { html, script: output };
}

/** Its output is the text that it renders. */
async function runInPage(snippet: Snippet, stage: Stage): Promise<Ran> {
  const { html, script } = await pageOf(snippet, stage);
  const site = createServer(({ url }, response) => {
    const [type, text] = url === '/entry.js' ? ['javascript', script] : ['html', html];
    response.setHeader('content-type', `text/${type}; charset=utf-8`).end(text);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const page = await stage.browser.newPage({ userAgent });
  let complaints = '';
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type())) complaints += `${message.text()}\n`;
  });
  const thrown = new Promise<never>((_, reject) => page.on('pageerror', reject));
  const visit = async (): Promise<Ran> => {
    await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
    await page.waitForFunction('globalThis.ended');
    await page.waitForLoadState('networkidle');
    return { output: (await page.locator('#root').textContent())!, complaints };
  };
  return Promise.race([thrown, visit()]).finally(() => page.close().then(() => site.close()));
}

/** Rejects if the snippet throws, or ends with an exit code. */
export function run(snippet: Snippet, stage: Stage): Promise<Ran> {
  if (snippet.runsIn === 'browser') return runInPage(snippet, stage);
  const isModule = snippet.runsIn === 'node';
  const [file, program, ...parameters] = isModule
    ? ['snippet.mjs', process.execPath]
    : programs[snippet.language];
  const folder = workingFolder(stage, { [file]: isModule ? moduleOf(snippet, stage.isUp) : snippet.code });
  return execute(stage, folder, program, ...parameters, file);
}

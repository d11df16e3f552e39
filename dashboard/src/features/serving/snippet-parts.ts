export interface Access {
  url: string;
  /** A key of the kind that the code needs. Without one, a backend's code reads LIFTGATE_KEY. */
  secret: string | undefined;
}

/** JSON is JavaScript, and escapes whatever a name holds. */
export function js(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/\n */g, ' ');
}

function shellWord(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

export function nodeProgram({ url, secret }: Access, context: object, lines: readonly string[]): string {
  return [
    'import { createClient } from "@liftgate/sdk";',
    '',
    'const liftgate = await createClient({',
    `  url: ${js(url)},`,
    `  key: ${secret ? js(secret) : 'process.env.LIFTGATE_KEY'},`,
    '});',
    `const context = ${js(context)};`,
    '',
    ...lines,
    '',
    '// When your process ends.',
    'await liftgate.close();',
  ].join('\n');
}

export function curlPost({ url, secret }: Access, path: string, body: unknown): string {
  return [
    `curl ${shellWord(url + path)}`,
    `-H "Authorization: Bearer ${secret ?? '$LIFTGATE_KEY'}"`,
    `-H "Content-Type: application/json"`,
    `-d ${shellWord(JSON.stringify(body))}`,
  ].join(' \\\n  ');
}

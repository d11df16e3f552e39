import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { liftgate } from './cli.js';

/** A folder for the calling test file. The result gives a path in it, after writing any `content` there. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'liftgate-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name: string, content?: string | Buffer) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

export async function analysisOf(file: string, options: readonly string[]) {
  const { code, stdout, stderr } = await liftgate(['analyze', file, '--json', ...options]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** The message of a run that must fail, with no result and no stack trace. */
export async function refusalOf(file: string, options: readonly string[]) {
  const { code, stdout, stderr } = await liftgate(['analyze', file, ...options]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

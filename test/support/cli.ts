import { execFile } from 'node:child_process';
import { resolve } from 'node:path';

export const MAIN = resolve('dist/src/cli/main.js');

export interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
}

/** This process's variables, less any that would point the command at the developer's own server or database. */
export function cleanVariables(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(LIFTGATE_|DATABASE_URL)/.test(name)),
  );
}

/** Runs the built `liftgate` command to its end. */
export function liftgate(parameters: readonly string[], variables: NodeJS.ProcessEnv = {}): Promise<Outcome> {
  const options = { env: { ...cleanVariables(), ...variables }, maxBuffer: 2 ** 28 };
  return new Promise((done) => {
    execFile(process.execPath, [MAIN, ...parameters], options, (error, stdout, stderr) =>
      done({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

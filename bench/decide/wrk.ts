import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** A wrk script that posts each of the bodies in turn. */
export function wrkScript(key: string, bodies: readonly string[]): string {
  return `
    local headers = { ["Authorization"] = "Bearer ${key}", ["Content-Type"] = "application/json" }
    local bodies = [==[${bodies.join('\n')}]==]
    local requests, at = {}, 0
    init = function()
      for body in bodies:gmatch("[^\\n]+") do requests[#requests + 1] = wrk.format("POST", nil, headers, body) end
    end
    request = function()
      at = at % #requests + 1
      return requests[at]
    end`;
}

export async function requestsPerSecond(url: string, script: string, seconds: number): Promise<number> {
  const parameters = ['--threads=1', '--connections=64', `--duration=${seconds}s`, `--script=${script}`, url];
  const { stdout } = await promisify(execFile)('wrk', parameters).catch((cause: unknown) => {
    throw new Error('This workload needs the load generator wrk on the PATH.', { cause });
  });
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s+(\S+)/.exec(stdout)?.[1]);
}

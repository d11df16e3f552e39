import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { Refusal } from '../../core/refusal.js';
import type { Call, Reply } from './messages.js';

interface Options {
  parameters?: string[];
  variables?: NodeJS.ProcessEnv;
  onProgress?: (fraction: number) => void;
}

/** Starting a process holds up the server, so one that dies before its first reply is not tried at every call. */
const REST_MS = 1000;

type Method = (...parameters: never[]) => unknown;

/**
 * Calls the methods of a service that a script gives to `answerCalls`, with values that JSON can carry. The process
 * starts with the first call, and again after a crash. Unlike a thread, it can wait for a mapped page or die of a
 * disk error without the server doing the same.
 */
export class Subprocess<Service extends Record<keyof Service, Method>> {
  private child: ChildProcess | undefined;
  private readonly waiting = new Map<
    number,
    { resolve(result: unknown): void; reject(error: Error): void }
  >();
  private calls = 0;
  private closed = false;
  private failedStart: { error: Error; at: number } | undefined;

  constructor(
    private readonly script: URL,
    private readonly options: Options,
  ) {}

  call<Name extends keyof Service & string>(
    name: Name,
    ...parameters: Parameters<Service[Name]>
  ): Promise<Awaited<ReturnType<Service[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Refusal('unavailable', 'stopping', 'The server is stopping. Try again.');
      const call: Call = { id: ++this.calls, name, parameters };
      (this.child ??= this.start()).send(call);
      this.waiting.set(call.id, { resolve, reject });
    });
  }

  /** Calls that are still running fail. */
  async close(): Promise<void> {
    this.closed = true;
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  private start(): ChildProcess {
    if (this.failedStart && performance.now() - this.failedStart.at < REST_MS) throw this.failedStart.error;
    const { parameters = [], variables } = this.options;
    let hasReplied = false;
    const child = fork(this.script, parameters, {
      env: { ...process.env, ...variables },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const end = (cause: string): void => {
      if (this.child !== child) return;
      this.child = undefined;
      child.kill('SIGKILL');
      const error = new Error(`The process that runs ${this.script.pathname} ended: ${cause}`);
      if (!hasReplied) this.failedStart = { error, at: performance.now() };
      for (const call of this.waiting.values()) call.reject(error);
      this.waiting.clear();
    };
    return child
      .once('message', () => (hasReplied = true))
      .on('message', (reply: Reply) => this.receive(reply))
      .on('error', (error) => end(error.message))
      .on('exit', (code, signal) => end(signal ?? `exit code ${code}`));
  }

  private receive(reply: Reply): void {
    if ('progress' in reply) return this.options.onProgress?.(reply.progress);
    const call = this.waiting.get(reply.id);
    this.waiting.delete(reply.id);
    if (!('failure' in reply)) return call?.resolve(reply.result);
    const { failure, refusal } = reply;
    call?.reject(refusal ? new Refusal(refusal.kind, refusal.code, failure) : new Error(failure));
  }
}

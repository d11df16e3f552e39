/** Read so that a bundler for the edge sees no use of Node. */
const host = globalThis as { process?: Partial<NodeJS.Process>; navigator?: { userAgent?: string } };

/** Whether there is a process that an open connection would keep alive. */
export const hasProcess = typeof host.process?.versions?.node === 'string';

/** Others imitate Node's modules, but not all of their behaviour. */
export const isNode =
  hasProcess &&
  typeof host.process!.getBuiltinModule === 'function' &&
  !/^(Bun|Deno|Cloudflare)/.test(host.navigator?.userAgent ?? '');

export const nodeProcess = hasProcess ? (host.process as NodeJS.Process) : undefined;

/** Loads one of Node's modules without an import, which would break a bundle for the edge. */
export const nodeModule = ((id: string) => {
  if (!nodeProcess?.getBuiltinModule) throw new Error(`${id} needs Node 20.16 or later`);
  return nodeProcess.getBuiltinModule(id);
}) as NodeJS.Process['getBuiltinModule'];

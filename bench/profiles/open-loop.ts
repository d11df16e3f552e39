import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Load {
  url: string;
  key: string;
  bodies: string[];
  perSecond: number;
}

export interface Latencies {
  /** In ascending order. */
  milliseconds: number[];
  /** Answers that were not served by the rules. */
  errors: number;
}

const CONNECTIONS = 256;

/** Each request is due at a fixed time whatever became of the others, and its latency counts from that time. */
async function measure({ url, key, bodies, perSecond }: Load): Promise<Latencies> {
  const { hostname, port, host, pathname } = new URL(url);
  const head = `POST ${pathname} HTTP/1.1\r\nHost: ${host}\r\nAuthorization: Bearer ${key}\r\nContent-Type: application/json`;
  const idle = Array.from({ length: CONNECTIONS }, () =>
    connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('utf8'),
  );
  await Promise.all(idle.map((socket) => once(socket, 'connect')));

  const latencies: Latencies = { milliseconds: [], errors: 0 };
  const ask = async (socket: Socket, body: string, due: number): Promise<void> => {
    socket.write(`${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
    let response = '';
    while (!response.endsWith('}')) response += String((await once(socket, 'data'))[0]);
    latencies.milliseconds.push(performance.now() - due);
    if (!response.startsWith('HTTP/1.1 200') || response.includes('"ERROR"')) latencies.errors++;
    idle.push(socket);
  };
  const start = performance.now();
  for (const [at, body] of bodies.entries()) {
    const due = start + (1000 * at) / perSecond;
    while (performance.now() < due || idle.length === 0) await sleep(1);
    void ask(idle.pop()!, body, due);
  }
  while (idle.length < CONNECTIONS) await sleep(1);
  for (const socket of idle) socket.destroy();
  latencies.milliseconds.sort((a, b) => a - b);
  return latencies;
}

const [load] = (await once(process, 'message')) as [Load];
process.send?.(await measure(load), undefined, undefined, () => process.disconnect());

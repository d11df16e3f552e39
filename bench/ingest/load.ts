import { once } from 'node:events';
import { connect } from 'node:net';
import type { Receipt } from '../../src/features/events/index.js';

const CONNECTIONS = 64;

export interface Target {
  url: string;
  key: string;
}

/** Posts every body and returns the receipts. Raw sockets leave the most CPU to the server on a small machine. */
export async function post({ url, key }: Target, bodies: readonly Buffer[]): Promise<Receipt[]> {
  const { hostname, port, host } = new URL(url);
  const head = `POST /v1/batch HTTP/1.1\r\nHost: ${host}\r\nAuthorization: Bearer ${key}\r\nContent-Type: application/json`;
  const receipts: Receipt[] = [];
  const unsent = bodies.values();

  const client = async (): Promise<void> => {
    const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('utf8');
    for (const body of unsent) {
      socket.cork();
      socket.write(`${head}\r\nContent-Length: ${body.length}\r\n\r\n`);
      socket.write(body);
      socket.uncork();
      let response = '';
      while (!response.endsWith('}')) response += String((await once(socket, 'data'))[0]);
      if (!response.startsWith('HTTP/1.1 200')) throw new Error(response);
      receipts.push(JSON.parse(response.slice(response.indexOf('{'))) as Receipt);
    }
    socket.destroy();
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  return receipts;
}

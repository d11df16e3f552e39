import { randomUUID } from 'node:crypto';
import type { Reply, TestProject, TestServer } from './server.js';

/** A project's data, through the API. */
export function dataOf(server: TestServer, { environment, serverKey }: TestProject) {
  return {
    /** Resolves to the import once it has ended. */
    async importTable(name: string, content: string, options = ''): Promise<Reply['body']> {
      const response = await fetch(`${server.url}/api/v1${environment}/tables/${name}/imports?${options}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${server.token}`, 'content-type': 'application/octet-stream' },
        body: content,
      });
      let view: Reply['body'] = await response.json();
      while (view.status === 'running') view = await server.ok('GET', `${environment}/imports/${view.id}`);
      return view;
    },
    async rows(pipeline: string): Promise<unknown[][]> {
      return (await server.ok('POST', `${environment}/queries`, { pipeline })).rows;
    },
    async dataset(key: string): Promise<Reply['body']> {
      const { datasets } = await server.ok('GET', `${environment}/catalog`);
      return datasets.find((each: { key: string }) => each.key === key);
    },
    async send(...messages: object[]): Promise<void> {
      const batch = messages.map((message) => ({ type: 'track', messageId: randomUUID(), ...message }));
      expect((await server.request('POST', '/v1/batch', serverKey, { batch })).status).toBe(200);
    },
  };
}

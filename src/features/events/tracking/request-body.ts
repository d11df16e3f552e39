import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Refusal } from '../../../core/refusal.js';
import { parseJson } from '../../../infra/http/app-routes.js';
import { type Fields, isFields } from './fields.js';
import { limits } from './limits.js';

export function requestTooLarge(): Refusal {
  return new Refusal(
    'too-large',
    'request-too-large',
    `A request holds at most ${limits.requestBytes / 2 ** 20} MiB, before and after decompression. Send smaller batches.`,
  );
}

async function decompress(bytes: Buffer, encoding: string): Promise<Buffer> {
  if (encoding !== 'gzip') {
    throw new Refusal('invalid', 'encoding-unknown', 'Content-Encoding must be gzip, or be left out.');
  }
  return promisify(gunzip)(bytes, { maxOutputLength: limits.requestBytes }).catch((error: Error) => {
    if (error instanceof RangeError) throw requestTooLarge();
    throw new Refusal(
      'invalid',
      'gzip-invalid',
      `The body is not gzip, as Content-Encoding says it is: ${error.message}.`,
    );
  });
}

export async function readBody(bytes: Buffer = Buffer.alloc(0), encoding = 'identity'): Promise<Fields> {
  const body = parseJson(encoding === 'identity' ? bytes : await decompress(bytes, encoding));
  if (!isFields(body)) throw new Refusal('invalid', 'body-invalid', 'The body must be a JSON object.');
  return body;
}

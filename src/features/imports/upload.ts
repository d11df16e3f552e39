import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../core/refusal.js';
import { Returns } from '../../infra/http/returns.js';
import { importViewSchema } from './imports.schemas.js';

const UPLOAD_TYPE = 'application/octet-stream';
const MOST_GIB = 4;

/** The body reaches the route unread, so nothing is stored for a caller whom the guard refuses. */
export function acceptUploads(fastify: FastifyInstance): void {
  fastify.addContentTypeParser(UPLOAD_TYPE, (_request, stream, done) => done(null, stream));
}

/** Describes a route whose body is a file to import. */
export function StartsImport(summary: string): MethodDecorator {
  return applyDecorators(
    ApiConsumes(UPLOAD_TYPE),
    ApiBody({ schema: { type: 'string', format: 'binary' } }),
    Returns(summary, importViewSchema, 202),
  );
}

async function* withinLimit(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of chunks) {
    if ((bytes += chunk.length) > MOST_GIB * 2 ** 30) {
      throw new Refusal(
        'too-large',
        'file-too-large',
        `A file holds at most ${MOST_GIB} GiB. Gzip it, or split it.`,
      );
    }
    yield chunk;
  }
}

export async function saveUpload(body: unknown, path: string): Promise<void> {
  if (!(body instanceof Readable)) {
    throw new Refusal(
      'invalid',
      'file-missing',
      `Send the file itself as the body, with "Content-Type: ${UPLOAD_TYPE}".`,
    );
  }
  await pipeline(withinLimit(body.iterator({ destroyOnReturn: false })), createWriteStream(path)).catch(
    (error: Error) => {
      throw error instanceof Refusal
        ? error
        : new Refusal('unavailable', 'upload-failed', `The upload failed: ${error.message}.`);
    },
  );
}

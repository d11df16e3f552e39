import { Readable } from 'node:stream';
import { applyDecorators, StreamableFile } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';

const types = { csv: 'text/csv', html: 'text/html' };

type Format = keyof typeof types;

/** Describes a route that answers with `download`. */
export function ReturnsFile(summary: string, format: Format): MethodDecorator {
  return applyDecorators(
    ApiOperation({ summary }),
    ApiResponse({ status: 200, content: { [types[format]]: { schema: { type: 'string' } } } }),
  );
}

/** A file for the client to save. Its name must be made of keys, which need no escaping. */
export function download(
  name: string,
  format: Format,
  content: string | { stream: Readable; bytes: number },
): StreamableFile {
  const { stream, bytes } =
    typeof content === 'string'
      ? { stream: Readable.from(Buffer.from(content)), bytes: Buffer.byteLength(content) }
      : content;
  return new StreamableFile(stream, {
    type: `${types[format]}; charset=utf-8`,
    disposition: `attachment; filename="${name}.${format}"`,
    length: bytes,
  });
}

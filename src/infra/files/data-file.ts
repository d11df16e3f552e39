import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline as connect, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { Refusal } from '../../core/refusal.js';

/** A file that can be read more than once, and whose text, if it has any, is UTF-8. */
export interface DataFile {
  /** As the user wrote it. */
  name: string;
  path: string;
  size: number;
  gzip: boolean;
  format: 'delimited' | 'json' | 'parquet';
}

type Stored = Omit<DataFile, 'format'>;

const systemFaults = {
  ENOENT: 'There is no such file. Check the path.',
  EISDIR: 'It is a folder. Name one file in it.',
  EACCES: 'You do not have permission to read it.',
  Z_BUF_ERROR: 'The gzip data ends too early. Download or compress it again.',
  Z_DATA_ERROR: 'The gzip data is damaged. Download or compress it again.',
  ERR_ENCODING_NOT_SUPPORTED: 'That encoding is not known. Try a name such as windows-1252 or gbk.',
} as Record<string, string | undefined>;

export function fileRefusal(where: string, message: string): Refusal {
  return new Refusal('invalid', 'unreadable-file', `${where}: ${message}`);
}

/** A fault of the file system or of gzip as a refusal. Any other error is returned as it is. */
export function explained(name: string, error: unknown): unknown {
  const { code, message, errno } = error as NodeJS.ErrnoException;
  const advice = systemFaults[code ?? ''] ?? (errno === undefined ? undefined : message);
  return advice === undefined ? error : fileRefusal(name, advice);
}

function bytesOf({ path, size, gzip }: Stored, onProgress?: (fraction: number) => void): Readable {
  const stored = createReadStream(path);
  if (onProgress) stored.pause().on('data', () => onProgress(stored.bytesRead / size));
  return gzip ? connect(stored, createGunzip(), () => undefined) : stored;
}

/** Without a byte order mark, and with every line ended by a line feed. */
export async function* textOf(
  file: Stored,
  encoding = 'utf-8',
  onProgress?: (fraction: number) => void,
): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  let endedInReturn = false;
  for await (const bytes of bytesOf(file, onProgress)) {
    const text = decoder.decode(bytes as Buffer, { stream: true });
    yield text.slice(endedInReturn && text.startsWith('\n') ? 1 : 0).replace(/\r\n?/g, '\n');
    endedInReturn = text.endsWith('\r');
  }
}

async function firstBytes(file: Stored): Promise<Buffer> {
  for await (const bytes of bytesOf(file)) return bytes as Buffer;
  return Buffer.alloc(0);
}

async function open(name: string, path: string, folder: string, encoding?: string): Promise<DataFile> {
  const copy = async (
    content: AsyncIterable<unknown>,
    as: string,
    copyEncoding?: string,
  ): Promise<DataFile> => {
    await pipeline(content, createWriteStream(join(folder, as)));
    return open(name, join(folder, as), folder, copyEncoding);
  };
  if (path === '-') return copy(process.stdin, 'piped', encoding);
  const status = await stat(path);
  if (!status.isFile()) return copy(createReadStream(path), 'piped', encoding);

  const plain = { name, path, size: status.size, gzip: false };
  const stored = await firstBytes(plain);
  const file = { ...plain, gzip: stored.toString('hex', 0, 2) === '1f8b' };
  const start = file.gzip ? await firstBytes(file) : stored;
  if (start.toString('latin1', 0, 4) === 'PAR1') {
    return file.gzip ? copy(bytesOf(file), 'unzipped') : { ...file, format: 'parquet' };
  }

  const text = start.toString();
  const json = /^\s*(\[\s*)?\{\s*["}]/.test(text);
  // DuckDB's JSON reader refuses a byte order mark.
  if (encoding || (json && text.startsWith('\ufeff'))) {
    return copy(textOf(file, encoding), `from-${encoding ?? 'marked'}`);
  }
  if (start.includes(0)) {
    throw fileRefusal(
      name,
      'This is neither UTF-8 text nor Parquet. Save a workbook as CSV, unpack a ZIP archive, or name the encoding, as in --encoding utf-16.',
    );
  }
  return { ...file, format: json ? 'json' : 'delimited' };
}

/** The content tells the format, whatever the name says. The path `-` is standard input. Copies go in `folder`. */
export function openDataFile(
  name: string,
  folder: string,
  encoding?: string,
  path = name,
): Promise<DataFile> {
  return open(
    name === '-' ? 'standard input' : name,
    path === '-' ? path : resolve(path),
    folder,
    encoding,
  ).catch((error: unknown) => {
    throw explained(name, error);
  });
}

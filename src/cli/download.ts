import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '../core/refusal.js';
import { type RemoteOptions, respond } from './remote.js';

/** Saves a route's file. It gets its name only once it is whole. With a body, the route is posted to. */
export async function download(
  options: RemoteOptions,
  path: string,
  file: string,
  body?: object,
): Promise<void> {
  const response = await respond(options, body ? 'POST' : 'GET', path, body);
  const unfinished = `${file}.${process.pid}.part`;
  try {
    await pipeline(response.body!, createWriteStream(unfinished));
    await rename(unfinished, file);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {});
    const { message, syscall } = error as NodeJS.ErrnoException;
    const advice = syscall ? 'Check its folder and the free space.' : 'The download broke off. Try again.';
    throw new Refusal('unavailable', 'download-failed', `${file} was not written (${message}). ${advice}`);
  }
}

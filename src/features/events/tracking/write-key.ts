import { bearerToken } from '../../team/index.js';

/** Segment's libraries send the key as the user name of Basic authentication. */
export function keyInHeader(authorization: string | undefined): string | undefined {
  const basic = /^Basic +(.+)/i.exec(authorization ?? '')?.[1];
  return basic ? Buffer.from(basic, 'base64').toString().split(':')[0] : bearerToken(authorization);
}

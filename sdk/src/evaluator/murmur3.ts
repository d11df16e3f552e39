const encoder = new TextEncoder();

function scramble(block: number): number {
  const product = Math.imul(block, 0xcc9e2d51);
  return Math.imul((product << 15) | (product >>> 17), 0x1b873593);
}

function absorb(state: number, block: number): number {
  const mixed = state ^ scramble(block);
  return (Math.imul((mixed << 13) | (mixed >>> 19), 5) + 0xe6546b64) | 0;
}

function finish(state: number, tail: number, length: number): number {
  let hash = state ^ scramble(tail) ^ length;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

function hashBytes(bytes: Uint8Array, seed: number): number {
  let state = seed;
  let block = 0;
  for (let at = 0; at < bytes.length; at++) {
    block |= bytes[at]! << (8 * (at & 3));
    if ((at & 3) === 3) {
      state = absorb(state, block);
      block = 0;
    }
  }
  return finish(state, block, bytes.length);
}

/** MurmurHash3 x86_32 of the text's UTF-8, as a signed integer. ASCII is its own UTF-8, so it is read in place. */
export function hashText(text: string, seed: number): number {
  const { length } = text;
  let state = seed;
  let seen = 0;
  let at = 0;
  for (; at + 4 <= length; at += 4) {
    const a = text.charCodeAt(at);
    const b = text.charCodeAt(at + 1);
    const c = text.charCodeAt(at + 2);
    const d = text.charCodeAt(at + 3);
    seen |= a | b | c | d;
    state = absorb(state, a | (b << 8) | (c << 16) | (d << 24));
  }
  let tail = 0;
  for (; at < length; at++) {
    const code = text.charCodeAt(at);
    seen |= code;
    tail |= code << (8 * (at & 3));
  }
  return seen < 0x80 ? finish(state, tail, length) : hashBytes(encoder.encode(text), seed);
}

/** MurmurHash3 x86_32 of an integer's four little-endian bytes, as a signed integer. */
export function hashInteger(integer: number, seed: number): number {
  return finish(absorb(seed, integer), 0, 4);
}

function avalanche(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (again ^ (again >>> 16)) >>> 0;
}

/**
 * A 52-bit hash that finds possible duplicates; the ids themselves decide. It is stored, so changing it would
 * let through repeats of the last seven days' events.
 */
export function messageKey(environmentId: number, messageId: string): number {
  let high = avalanche(environmentId) | 0;
  let low = messageId.length;
  for (let at = 0; at < messageId.length; at++) {
    const code = messageId.charCodeAt(at);
    high = Math.imul(high ^ code, 0x9e3779b1);
    low = (Math.imul(low, 0x2c1b3c6d) + (high >>> 15) + code) | 0;
  }
  const bottom = avalanche(low ^ avalanche(high));
  return (avalanche(high + bottom) >>> 12) * 2 ** 32 + bottom;
}

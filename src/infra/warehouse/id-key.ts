/**
 * SQL for the stored 64-bit key of an id: the first eight bytes of its MD5, little-endian, which any engine
 * and version can reproduce. Null for a null id.
 */
export function idKeySql(id: string): string {
  return `md5_number_upper(${id})`;
}

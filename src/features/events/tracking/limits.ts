export const limits = {
  /** Before and after decompression. */
  requestBytes: 4 * 2 ** 20,
  itemsPerBatch: 10_000,
  eventCharacters: 65_536,
  /** Above `requestBytes`, because a batch's context is copied into each of its events. */
  batchCharacters: 16 * 2 ** 20,
  nameCharacters: 200,
} as const;

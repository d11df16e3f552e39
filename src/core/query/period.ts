export const grains = ['minute', 'hour', 'day', 'week', 'month', 'quarter', 'year'] as const;

export type Grain = (typeof grains)[number];

/** In milliseconds since 1970, from the first up to but without the second. Null leaves an end open. */
export interface Period {
  readonly from: number | null;
  readonly until: number | null;
}

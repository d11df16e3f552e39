import { unitId } from './bucketing.js';
import type { SwitchbackConfig } from './config.js';
import type { Run } from './rules/run.js';

/** The block's number, counted from 1970, a colon and the region. Undefined when a region is needed and missing. */
export function blockId({ blockMinutes, region }: SwitchbackConfig, run: Run): string | undefined {
  const place = region === null ? '' : unitId(run.context[region]);
  return place === undefined ? undefined : `${Math.floor(run.now() / (blockMinutes * 60_000))}:${place}`;
}

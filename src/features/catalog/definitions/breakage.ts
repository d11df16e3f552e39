import { fieldText } from '../../../core/dataset/field-text.js';
import { meaningOf } from '../../../core/dataset/reach.js';
import { Refusal } from '../../../core/refusal.js';
import type { Environment } from '../../team/index.js';
import { type Reading, readingsOf } from '../readings.js';
import type { Use } from '../source.js';
import { faultsOf, type Models } from './faults.js';

/** A change to one environment's datasets, and what will read them after it. */
export interface Shift {
  environment: Environment;
  before: Models;
  after: Models;
  uses: readonly Use[];
}

const MOST_LISTED = 20;

function lossOf({ before, after }: Shift, { dataset, paths }: Reading): string | undefined {
  if (before.has(dataset) && !after.has(dataset)) return `reads "${dataset}"`;
  for (const path of paths) {
    const [was, is] = [before, after].map((models) => meaningOf(models, models.get(dataset), path));
    if (was === undefined || was === is || is === 'named') continue;
    const field = `${fieldText(path)} of "${dataset}"`;
    if (is === undefined || (was === 'named' && is === 'open')) return `reads ${field}`;
    if (was !== 'named' && was !== 'open' && is !== 'open')
      return `reads ${field} as ${was}, and it would be ${is}`;
  }
  return undefined;
}

function harmTo({ environment, before, after }: Shift, key: string): string | undefined {
  if (!after.has(key)) return `is made from "${before.get(key)!.lineage[1]}"`;
  const faults = faultsOf(environment, after, key);
  const known = faults.length > 0 ? faultsOf(environment, before, key) : [];
  const fault = faults.find((each) => !known.includes(each));
  return fault && `would fail: ${fault.replace(/\.$/, '')}`;
}

/** Refuses a change that takes from others what they read. `changed` are the datasets that it is meant to alter. */
export function refuseBreakage(shift: Shift, changed: readonly string[]): void {
  const harmed = new Map<string, string>();
  for (const key of shift.before.keys()) {
    const harm = !changed.includes(key) && harmTo(shift, key);
    if (harm) harmed.set(`The dataset "${key}"`, harm);
  }
  for (const reading of readingsOf(shift.uses)) {
    const loss = lossOf(shift, reading);
    if (loss) harmed.set(`The ${reading.kind} "${reading.key}"`, loss);
  }
  if (harmed.size === 0) return;
  const lines = [...harmed].slice(0, MOST_LISTED).map(([who, harm]) => `${who} ${harm}.`);
  if (harmed.size > MOST_LISTED) lines.push(`So do ${harmed.size - MOST_LISTED} more.`);
  throw new Refusal(
    'conflict',
    'dataset-in-use',
    [`This would break what is in use in ${shift.environment.key}. Change that first.`, ...lines].join('\n'),
  );
}

import type { FormErrors } from '@mantine/form';
import type { ApiError } from '../../../api/client';
import { faultsOf } from '../../../ui/faults';
import { kinds } from './kinds';
import { termsInUse, type Values } from './values';

/** What must be typed before there is anything to measure. The rules of a metric are the server's. */
export function missingParts(values: Values): FormErrors {
  const { kind, after, percentile } = values;
  const faults: FormErrors = {};
  for (const [at, { event, dataset, value }] of termsInUse(values).entries()) {
    if (!dataset && event.trim() === '') faults[`terms.${at}.event`] = 'Name the event';
    if (kinds[kind].property && value.trim() === '')
      faults[`terms.${at}.value`] = dataset ? 'Name the field' : 'Name the property';
  }
  if (kind === 'retention' && Number(after.count) === 0)
    faults['after.count'] = 'Say when a return begins to count';
  if (kind === 'quantile' && percentile === '') faults.percentile = 'Give a percentile';
  return faults;
}

function fieldOf(path: string): string {
  return path
    .replace(/^(event|dataset|filter|value|oncePer)$/, 'terms.0.$1')
    .replace(/^numerator/, 'terms.0')
    .replace(/^denominator/, 'terms.1')
    .replace(/^steps/, 'terms')
    .replace(/^(after|window)$/, '$1.count');
}

export function serverFaults(error: ApiError): FormErrors {
  return Object.fromEntries(
    Object.entries(faultsOf(error)).map(([path, message]) => [fieldOf(path), message]),
  );
}

import type { FormErrors } from '@mantine/form';
import type { ApiError } from '../../../api/client';
import { faultsOf } from '../../../ui/faults';
import { readValue } from '../../../ui/typed-value';
import { designFaults } from '../../designs/design-values';
import type { Values } from './values';
import { shownValue } from './variant-value';

/** Only what is missing or cannot be sent. The rules of an experiment are the server's. */
export function typingFaults(values: Values): FormErrors {
  const { key, variants, valueType, traffic, forced } = values;
  const faults = designFaults(values);
  if (key === '') faults.key = 'Give it a key';
  if (traffic === '') faults.traffic = 'Give a percentage';
  for (const [position, variant] of variants.entries()) {
    const path = `variants.${position}`;
    if (variant.key.trim() === '') faults[`${path}.key`] = 'Name this variant';
    if (variant.weight === '') faults[`${path}.weight`] = 'Give a weight';
    if (readValue(shownValue(variant, position, valueType), valueType) === undefined) {
      faults[`${path}.value`] =
        valueType === 'number' ? 'Give a number, such as 2.5' : 'Give JSON, such as {"size": 3}';
    }
  }
  for (const [position, { unit }] of forced.entries()) {
    if (unit.trim() === '') faults[`forced.${position}.unit`] = 'Give an id, or remove the row';
  }
  return faults;
}

/** The server faults a whole row for a repeat, and the form shows that at the row's first field. */
export function serverFaults(error: ApiError): FormErrors {
  const fieldOf = (path: string): string =>
    path
      .replace(/^heldOutBy\..*/, 'heldOutBy')
      .replace(/^variants\.\d+$/, '$&.key')
      .replace(/^forced\.\d+$/, '$&.unit')
      .replace(/^(goals|guardrails|exploratory)\b.*/, 'goals')
      .replace(/^dimensions\..*/, 'dimensions');
  return Object.fromEntries(
    Object.entries(faultsOf(error)).map(([path, message]) => [fieldOf(path), message]),
  );
}

import { isBot } from '../bots.js';
import type { Assignment } from '../rows.js';
import { type Fields, optionalId, Rejection, requiredName } from './fields.js';

export const EXPOSURE_EVENT = 'Experiment Viewed';

function optionalOrdinal(value: unknown, field: string): number | null {
  const text = optionalId(value, field);
  if (text === null) return null;
  if (!/^[1-9]\d{0,8}$/.test(text)) {
    throw new Rejection(
      `${field} must be a whole number from 1. Copy it from the decision, or leave it out.`,
    );
  }
  return Number(text);
}

export function readAssignment(properties: Fields, context: Fields | null): Assignment {
  return {
    experiment: requiredName(properties.experiment_id, 'properties.experiment_id'),
    variant: requiredName(properties.variation_id, 'properties.variation_id'),
    run: optionalOrdinal(properties.run, 'properties.run'),
    allocation: optionalOrdinal(properties.allocation, 'properties.allocation'),
    unit: optionalId(properties.unit_id, 'properties.unit_id'),
    bot: isBot(context?.userAgent),
  };
}

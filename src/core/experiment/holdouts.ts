import { notFound } from '../refusal.js';
import type { Book } from '../rulebook/book.js';
import { invalidInput } from '../validate.js';
import type { Definition } from './definition.js';

function faultOf(key: string, { unit, status }: Definition, book: Book): string | undefined {
  const holdouts = book.holdouts();
  const holdout = holdouts.get(key);
  if (!holdout) return notFound('holdout', key, [...holdouts.keys()]).message;
  if (holdout.unit !== unit)
    return `"${key}" holds out by ${holdout.unit}, not by ${unit}. Give both the same unit`;
  if (holdout.isDraft && status !== 'draft')
    return `"${key}" is a draft. Start it first, since starting it later would move enrolled units`;
  return undefined;
}

export function checkHoldouts(definition: Definition, book: Book): void {
  const issues = definition.heldOutBy.flatMap((key, at) => {
    const message = faultOf(key, definition, book);
    return message ? [{ path: ['heldOutBy', at], message }] : [];
  });
  if (issues.length > 0) throw invalidInput(issues);
}

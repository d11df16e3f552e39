import { Injectable } from '@nestjs/common';
import type { Context } from '#evaluator';
import { asWritten, ObservedTypes } from '../../core/rulebook/observed-types.js';
import { Attributes } from '../rulebook/index.js';
import type { KeyGrant } from '../team/index.js';

const FIRST_CONTEXTS = 1000;
const THEN_ONE_IN = 101;

/** Tells the checker which attributes backends have sent since the start. Anyone can send anything with a client key. */
@Injectable()
export class ContextObserver {
  private readonly byEnvironment = new Map<number, { seen: number; types: ObservedTypes }>();

  constructor(attributes: Attributes) {
    attributes.observe((id) => asWritten('context', this.byEnvironment.get(id)?.types.toJSON() ?? []));
  }

  see({ environmentId, kind }: KeyGrant, context: Context): void {
    if (kind !== 'server') return;
    let observed = this.byEnvironment.get(environmentId);
    if (!observed)
      this.byEnvironment.set(environmentId, (observed = { seen: 0, types: new ObservedTypes() }));
    if (++observed.seen <= FIRST_CONTEXTS || observed.seen % THEN_ONE_IN === 0)
      observed.types.observe(context);
  }
}

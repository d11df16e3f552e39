import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { type Computed, computedSchema, fillingSchema } from '../../core/audience/definition.js';
import { notFound, Refusal } from '../../core/refusal.js';
import { ComputedStore } from '../profiles/index.js';
import { type Actor, Changes, type Environment } from '../team/index.js';

export const computedViewSchema = z
  .object({
    ...computedSchema.shape,
    filling: fillingSchema.nullable().describe('Null until its first try.'),
  })
  .meta({ id: 'ComputedAttribute' });

export type ComputedView = z.output<typeof computedViewSchema>;

@Injectable()
export class ComputedAttributes {
  constructor(
    private readonly store: ComputedStore,
    private readonly changes: Changes,
  ) {}

  async list(environment: Environment): Promise<ComputedView[]> {
    return (await this.store.list(environment)).map(({ definition, filling }) => ({
      ...definition,
      filling,
    }));
  }

  create(actor: Actor, environment: Environment, computed: Computed): Promise<Computed> {
    return this.changes.make(actor, 'configure', async (change) => {
      const stored = await this.store.list(environment, change.manager);
      if (stored.some(({ definition }) => definition.key === computed.key))
        throw new Refusal(
          'conflict',
          'key-taken',
          `There is already a computed attribute "${computed.key}".`,
        );
      await this.store.save(change, environment, undefined, computed);
      return computed;
    });
  }

  /** Without `after`, it is deleted. */
  change(actor: Actor, environment: Environment, key: string, after?: Computed): Promise<void> {
    return this.changes.make(actor, 'configure', async (change) => {
      const all = (await this.store.list(environment, change.manager)).map(({ definition }) => definition);
      const before = all.find((each) => each.key === key);
      if (!before)
        throw notFound(
          'computed-attribute',
          key,
          all.map((each) => each.key),
        );
      await this.store.save(change, environment, before, after);
    });
  }
}

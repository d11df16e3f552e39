import { Injectable } from '@nestjs/common';
import { pathText } from '#evaluator';
import type { Environment } from '../../team/index.js';
import { Catalog } from '../catalog.js';
import type { CatalogView, FieldView } from './listing.schemas.js';
import { type Observed, ObservedFields } from './observed-fields.js';

@Injectable()
export class Listing {
  constructor(
    private readonly catalog: Catalog,
    private readonly observed: ObservedFields,
  ) {}

  async of(environment: Environment): Promise<CatalogView> {
    const models = await this.catalog.models(environment.project, environment);
    const stored = new Map(this.catalog.stored(environment.id).map((each) => [each.model.key, each]));
    const observed = new Map<string | undefined, Observed>();
    for (const table of ['events', 'exposures'] as const)
      observed.set(table, await this.observed.of(environment.id, table));
    return {
      datasets: [...models.values()].map(({ key, time, units, store, lineage }) => ({
        key,
        description: stored.get(key)?.description ?? '',
        builtIn: stored.get(key)?.builtIn ?? false,
        from: lineage[1] ?? null,
        time,
        units,
        fields: [
          ...[...store.columns].map(([name, { type, description }]) => [[name], type, description] as const),
          ...(observed.get(lineage.at(-1)) ?? []),
        ].map(([path, type, description = '']): FieldView => ({
          path: pathText('context', [...path]),
          type,
          role: 'dimension',
          description,
          usedBy: [],
        })),
        faults: [],
        usedBy: [],
      })),
    };
  }
}

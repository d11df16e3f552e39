import { Injectable } from '@nestjs/common';
import { fieldText } from '../../../core/dataset/field-text.js';
import type { Model } from '../../../core/dataset/model.js';
import { Profiles } from '../../profiles/index.js';
import type { Environment } from '../../team/index.js';
import { Catalog } from '../catalog.js';
import { faultsOf, typeOfField } from '../definitions/faults.js';
import { readingOf, readingsOf } from '../readings.js';
import { allFields, type Field, ownFields } from './fields.js';
import type { CatalogView, DatasetView } from './listing.schemas.js';
import { asFields, type Observed, ObservedFields } from './observed-fields.js';
import { usageOf } from './usage.js';

@Injectable()
export class Listing {
  constructor(
    private readonly catalog: Catalog,
    private readonly observed: ObservedFields,
    private readonly profiles: Profiles,
  ) {}

  async of(environment: Environment): Promise<CatalogView> {
    const { id, project } = environment;
    const definitions = await this.catalog.definitions(project);
    const models = await this.catalog.models(project, environment);
    const stored = new Map(this.catalog.stored(id).map((each) => [each.model.key, each]));
    const usersOf = usageOf(models, [
      ...readingsOf(await this.catalog.uses(environment)),
      ...definitions.map(readingOf),
    ]);
    const own = new Map<string, Field[]>();
    for (const [key, model] of models)
      own.set(
        key,
        ownFields(model, await this.observedIn(id, model), (name) =>
          typeOfField(environment, models, key, name),
        ),
      );

    const viewOf = ({ key, lineage, time, units }: Model): DatasetView => ({
      key,
      description:
        definitions.find((each) => each.key === key)?.description ?? stored.get(key)?.description ?? '',
      builtIn: stored.get(key)?.builtIn ?? false,
      from: lineage[1] ?? null,
      time,
      units,
      fields: allFields(models, own, key).map(({ path, ...field }) => ({
        path: fieldText(path),
        ...field,
        usedBy: usersOf(key, path),
      })),
      faults: faultsOf(environment, models, key),
      usedBy: usersOf(key, []),
    });
    const rank = ({ key, builtIn }: DatasetView): string =>
      `${Number(key !== 'events')}${Number(builtIn)}${key}`;
    return { datasets: [...models.values()].map(viewOf).sort((a, b) => (rank(a) < rank(b) ? -1 : 1)) };
  }

  private async observedIn(environmentId: number, { lineage, store }: Model): Promise<Observed> {
    const root = lineage.at(-1);
    if (root === 'events' || root === 'exposures')
      return this.observed.of(environmentId, root, await this.catalog.version(store));
    return root?.startsWith('profiles') && store.rest ? asFields(this.profiles.typesIn(environmentId)) : [];
  }
}

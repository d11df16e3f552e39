import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { deriveModels } from '../../../core/dataset/derive.js';
import { notFound, Refusal } from '../../../core/refusal.js';
import { Warehouse } from '../../../infra/warehouse/warehouse.js';
import { Imports, type ImportView } from '../../imports/index.js';
import { type Actor, Changes, type Environment } from '../../team/index.js';
import { Catalog } from '../catalog.js';
import { refuseBreakage } from '../definitions/breakage.js';
import { ROWS_FILE } from './column-sql.js';
import { loadTable } from './load.js';
import { type ImportedTable, tableModel, TableStore } from './table-store.js';
import type { TableImport, TableView } from './tables.schemas.js';

const importScript = new URL('import-process.js', import.meta.url);

/** What people do to imported tables. */
@Injectable()
export class Tables {
  constructor(
    private readonly store: TableStore,
    private readonly catalog: Catalog,
    private readonly imports: Imports,
    private readonly changes: Changes,
    private readonly warehouse: Warehouse,
  ) {}

  list({ id }: Environment): TableView[] {
    return this.store
      .list(id)
      .map(({ view }) => view)
      .sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  /** `body` is a stream of the file. Nothing changes unless all of it can be read. */
  async import(
    actor: Actor,
    environment: Environment,
    key: string,
    body: unknown,
    given: TableImport,
  ): Promise<ImportView> {
    const isDerived = (await this.catalog.definitions(environment.project)).some(
      (each) => each.key === key && each.from,
    );
    if (
      isDerived ||
      this.catalog.stored(environment.id).some(({ model, builtIn }) => builtIn && model.key === key)
    )
      throw new Refusal(
        'conflict',
        'key-taken',
        `"${key}" names a dataset that is not a table. Choose another name.`,
      );
    const onto = (): ImportedTable | undefined =>
      given.append ? this.store.find(environment.id, key) : undefined;
    const keptAsText = onto()?.view.columns.flatMap(({ name, type }) => (type === 'text' ? name : [])) ?? [];
    const options = { ...given, keptAsText, timeZone: environment.project.timeZone };
    return this.imports.start(body, {
      environmentId: environment.id,
      script: importScript,
      options,
      finish: async ({ columns }, folder) => {
        const file = { name: given.name, path: join(folder, ROWS_FILE), columns };
        // Not in the writer's turn, which events would wait for.
        const table = await this.warehouse.reading((session) => loadTable(session, key, file, onto()));
        await this.replace(actor, environment, key, table).catch(async (error: unknown) => {
          if (this.store.find(environment.id, key) !== table) await this.store.drop(table.id);
          throw error;
        });
      },
    });
  }

  remove(actor: Actor, environment: Environment, key: string): Promise<void> {
    if (!this.store.find(environment.id, key))
      throw notFound(
        'table',
        key,
        this.list(environment).map((each) => each.key),
      );
    return this.replace(actor, environment, key, undefined);
  }

  private replace(
    actor: Actor,
    environment: Environment,
    key: string,
    next: ImportedTable | undefined,
  ): Promise<void> {
    const { id, project } = environment;
    return this.changes.make(actor, 'configure', async (change) => {
      const { manager } = change;
      if (!(await manager.existsBy('environments', { id })))
        throw notFound('environment', environment.key, []);
      const others = this.catalog.stored(id).flatMap(({ model }) => (model.key === key ? [] : model));
      const after = deriveModels(
        others.concat(next ? tableModel(id, next) : []),
        await this.catalog.definitions(project, manager),
      );
      const before = await this.catalog.models(project, environment, manager);
      // What was added to the table goes with it.
      refuseBreakage(
        { environment, before, after, uses: await this.catalog.uses(environment, manager) },
        next ? [] : [key],
      );
      await change.record({
        action: next ? 'table.imported' : 'table.deleted',
        subject: key,
        scope: environment,
        before: this.store.find(id, key)?.view,
        after: next?.view,
      });
      await this.store.replace(id, key, next);
    });
  }
}

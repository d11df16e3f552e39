import { Controller, Delete, Get, Param, Post, Query, Req } from '@nestjs/common';
import { z } from 'zod';
import { fieldNameSchema } from '../../../core/dataset/definition.js';
import { Returns } from '../../../infra/http/returns.js';
import { type ImportView, StartsImport } from '../../imports/index.js';
import {
  type Actor,
  CurrentActor,
  type Environment,
  ENVIRONMENT_PATH,
  InEnvironment,
  Needs,
} from '../../team/index.js';
import { Tables } from './tables.js';
import { type TableImport, tableImportSchema, type TableView, tableViewSchema } from './tables.schemas.js';

@Controller(`${ENVIRONMENT_PATH}/tables`)
export class TablesController {
  constructor(private readonly tables: Tables) {}

  @Get()
  @Needs('read')
  @Returns('List imported tables', z.array(tableViewSchema))
  list(@InEnvironment() environment: Environment): TableView[] {
    return this.tables.list(environment);
  }

  @Post(':table/imports')
  @Needs('configure')
  @StartsImport("Make a CSV, TSV, JSON Lines or Parquet file a table's rows")
  import(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param({ schema: z.object({ table: fieldNameSchema }) }) { table }: { table: string },
    @Query({ schema: tableImportSchema }) options: TableImport,
    @Req() { body }: { body: unknown },
  ): Promise<ImportView> {
    return this.tables.import(actor, environment, table, body, options);
  }

  @Delete(':table')
  @Needs('configure')
  @Returns('Delete a table that nothing uses')
  remove(
    @CurrentActor() actor: Actor,
    @InEnvironment() environment: Environment,
    @Param('table') table: string,
  ): Promise<void> {
    return this.tables.remove(actor, environment, table);
  }
}

import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { type DatasetDefinition, datasetSchema } from '../../../core/dataset/definition.js';
import { Returns } from '../../../infra/http/returns.js';
import { type Actor, CurrentActor, InProject, Needs, type Project, PROJECT_PATH } from '../../team/index.js';
import { Catalog } from '../catalog.js';
import { Definitions } from './definitions.js';

@Controller(`${PROJECT_PATH}/datasets`)
export class DatasetsController {
  constructor(
    private readonly catalog: Catalog,
    private readonly definitions: Definitions,
  ) {}

  @Get()
  @Needs('read')
  @Returns('List the definitions of datasets', z.array(datasetSchema))
  list(@InProject() project: Project): Promise<DatasetDefinition[]> {
    return this.catalog.definitions(project);
  }

  @Post()
  @Needs('configure')
  @Returns('Define a dataset, or add to one that is built in or imported', datasetSchema, 201)
  create(
    @CurrentActor() actor: Actor,
    @InProject() project: Project,
    @Body({ schema: datasetSchema }) body: DatasetDefinition,
  ): Promise<DatasetDefinition> {
    return this.definitions.create(actor, project, body);
  }

  @Put(':key')
  @Needs('configure')
  @Returns('Redefine a dataset', datasetSchema)
  replace(
    @CurrentActor() actor: Actor,
    @InProject() project: Project,
    @Param('key') key: string,
    @Body({ schema: datasetSchema }) body: DatasetDefinition,
  ): Promise<DatasetDefinition> {
    return this.definitions.replace(actor, project, key, body);
  }

  @Delete(':key')
  @Needs('configure')
  @Returns('Delete a definition that nothing uses')
  remove(
    @CurrentActor() actor: Actor,
    @InProject() project: Project,
    @Param('key') key: string,
  ): Promise<void> {
    return this.definitions.remove(actor, project, key);
  }
}

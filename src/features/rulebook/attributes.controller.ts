import { Body, Controller, Delete, Get, Param, Put } from '@nestjs/common';
import { z } from 'zod';
import { type Attribute, attributeSchema } from '../../core/rulebook/attribute.js';
import { Returns } from '../../infra/http/returns.js';
import { type Actor, CurrentActor, InProject, Needs, type Project, PROJECT_PATH } from '../team/index.js';
import { Attributes } from './attributes.js';

@Controller(`${PROJECT_PATH}/attributes`)
export class AttributesController {
  constructor(private readonly attributes: Attributes) {}

  @Get()
  @Needs('read')
  @Returns('List the declared attributes', z.array(attributeSchema))
  list(@InProject() project: Project): Promise<Attribute[]> {
    return this.attributes.declared(project);
  }

  @Put()
  @Needs('configure')
  @Returns('Declare an attribute, or declare it anew', attributeSchema)
  declare(
    @CurrentActor() actor: Actor,
    @InProject() project: Project,
    @Body({ schema: attributeSchema }) body: Attribute,
  ): Promise<Attribute> {
    return this.attributes.declare(actor, project, body);
  }

  @Delete(':key')
  @Needs('configure')
  @Returns("Take back an attribute's declaration")
  remove(
    @CurrentActor() actor: Actor,
    @InProject() project: Project,
    @Param('key') key: string,
  ): Promise<void> {
    return this.attributes.remove(actor, project, key);
  }
}

import { Body, Controller, Delete, Get, Patch, Post } from '@nestjs/common';
import { z } from 'zod';
import { Returns } from '../../infra/http/returns.js';
import type { Actor } from './access.js';
import { Projects, viewProject } from './projects.js';
import { CurrentActor, InProject, Needs, PROJECT_PATH } from './route-decorators.js';
import type { Project } from './team.entities.js';
import {
  newEnvironmentSchema,
  type NewProject,
  newProjectSchema,
  type ProjectEdit,
  projectEditSchema,
  projectSchema,
  type ProjectView,
} from './team.schemas.js';

@Controller()
export class ProjectsController {
  constructor(private readonly projects: Projects) {}

  @Get('projects')
  @Needs('read')
  @Returns('List projects', z.array(projectSchema))
  async list(): Promise<ProjectView[]> {
    return (await this.projects.list()).map(viewProject);
  }

  @Post('projects')
  @Needs('administer')
  @Returns('Create a project with a production environment', projectSchema, 201)
  async create(
    @CurrentActor() actor: Actor,
    @Body({ schema: newProjectSchema }) body: NewProject,
  ): Promise<ProjectView> {
    return viewProject(await this.projects.create(actor, body));
  }

  @Patch(PROJECT_PATH)
  @Needs('administer')
  @Returns("Change a project's name or time zone", projectSchema)
  async update(
    @CurrentActor() actor: Actor,
    @InProject() project: Project,
    @Body({ schema: projectEditSchema }) body: ProjectEdit,
  ): Promise<ProjectView> {
    return viewProject(await this.projects.update(actor, project, body));
  }

  @Delete(PROJECT_PATH)
  @Needs('administer')
  @Returns('Delete a project with its experiments, keys and events')
  remove(@CurrentActor() actor: Actor, @InProject() project: Project): Promise<void> {
    return this.projects.remove(actor, project);
  }

  @Post(`${PROJECT_PATH}/environments`)
  @Needs('administer')
  @Returns('Add an environment', projectSchema, 201)
  async addEnvironment(
    @CurrentActor() actor: Actor,
    @InProject() project: Project,
    @Body({ schema: newEnvironmentSchema }) body: { key: string },
  ): Promise<ProjectView> {
    return viewProject(await this.projects.addEnvironment(actor, project, body.key));
  }
}

import { randomInt } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { notFound, Refusal } from '../../core/refusal.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { type Actor, systemActor } from './access.js';
import { type Change, Changes } from './changes.js';
import { KeyRing } from './key-ring.js';
import {
  AuditEntity,
  type Environment,
  EnvironmentEntity,
  type Project,
  ProjectEntity,
} from './team.entities.js';
import type { NewProject, ProjectEdit, ProjectView } from './team.schemas.js';
import { ENVIRONMENT_REMOVED } from './topics.js';

const REMEMBER_MS = 10_000;

export function viewProject({ key, name, timeZone, simulated, environments }: Project): ProjectView {
  return {
    key,
    name,
    timeZone,
    simulated,
    environments: environments.map((environment) => environment.key).sort(),
  };
}

export function environmentOf(project: Project, key: string): Environment {
  const environment = project.environments.find((candidate) => candidate.key === key);
  if (!environment) throw notFound('environment', key, viewProject(project).environments);
  return { ...environment, project };
}

@Injectable()
export class Projects implements OnModuleInit {
  /** Every request names a project, and a board sends many at once. */
  private remembered: { projects: Project[]; until: number } | undefined;
  private changesBegun = 0;
  private changesEnded = 0;

  constructor(
    private readonly link: DatabaseLink,
    private readonly database: DataSource,
    private readonly changes: Changes,
    private readonly keys: KeyRing,
  ) {}

  onModuleInit(): Promise<void> {
    return this.link.whenOpen(() => this.createDefault());
  }

  private async createDefault(): Promise<void> {
    const isFirstStart = !(await this.database.manager.exists(AuditEntity));
    if (isFirstStart) await this.create(systemActor, { key: 'default', name: 'Default' });
  }

  list(): Promise<Project[]> {
    return this.database.manager.find(ProjectEntity, {
      relations: { environments: true },
      order: { id: 'ASC' },
    });
  }

  /** Those of every project, by id. */
  async environments(): Promise<Map<number, Environment>> {
    const projects = await this.list();
    return new Map(
      projects.flatMap((project) => project.environments.map((own) => [own.id, { ...own, project }])),
    );
  }

  /** Null once the environment is removed. */
  owning(environmentId: number): Promise<Pick<Project, 'id'> | null> {
    return this.database.manager.findOneBy(ProjectEntity, { environments: { id: environmentId } });
  }

  async get(key: string): Promise<Project> {
    const projects = await this.recall();
    const project = projects.find((candidate) => candidate.key === key);
    if (!project)
      throw notFound(
        'project',
        key,
        projects.map((candidate) => candidate.key),
      );
    return project;
  }

  /** A new project has the environment `production`. */
  create(
    actor: Actor,
    { key, name = key, timeZone = 'UTC' }: NewProject,
    simulated = false,
  ): Promise<Project> {
    return this.change(actor, async (change) => {
      if (await change.manager.existsBy(ProjectEntity, { key })) {
        throw new Refusal('conflict', 'key-taken', `There is already a project "${key}".`);
      }
      const saved = await change.manager.save(ProjectEntity, { key, name, timeZone, simulated });
      const project = await this.withEnvironment(change, { ...saved, environments: [] }, 'production');
      await change.record({
        action: 'project.created',
        subject: key,
        scope: project,
        after: viewProject(project),
      });
      return project;
    });
  }

  update(actor: Actor, project: Project, edit: ProjectEdit): Promise<Project> {
    return this.change(actor, async (change) => {
      const updated = { ...project, ...edit };
      await change.manager.update(ProjectEntity, project.id, {
        name: updated.name,
        timeZone: updated.timeZone,
      });
      await change.record({
        action: 'project.updated',
        subject: project.key,
        scope: project,
        before: viewProject(project),
        after: viewProject(updated),
      });
      return updated;
    });
  }

  /** Deletes all that the project holds, its events included. */
  remove(actor: Actor, project: Project): Promise<void> {
    return this.change(actor, async (change) => {
      const environments = await change.manager.findBy(EnvironmentEntity, { projectId: project.id });
      await change.manager.delete(ProjectEntity, project.id);
      await change.record({
        action: 'project.deleted',
        subject: project.key,
        scope: project,
        before: viewProject(project),
      });
      for (const { id } of environments) await change.announce(ENVIRONMENT_REMOVED, id);
      this.keys.withdraw((_, grant) => environments.some(({ id }) => id === grant.environmentId));
    });
  }

  addEnvironment(actor: Actor, project: Project, key: string): Promise<Project> {
    return this.change(actor, async (change) => {
      if (await change.manager.existsBy(EnvironmentEntity, { projectId: project.id, key })) {
        throw new Refusal('conflict', 'key-taken', `There is already an environment "${key}".`);
      }
      await change.record({ action: 'environment.created', subject: key, scope: project, after: { key } });
      return this.withEnvironment(change, project, key);
    });
  }

  private async recall(): Promise<Project[]> {
    if (this.remembered && performance.now() < this.remembered.until) return this.remembered.projects;
    const { changesEnded } = this;
    const projects = await this.list();
    if (this.changesBegun === changesEnded)
      this.remembered = { projects, until: performance.now() + REMEMBER_MS };
    return projects;
  }

  private change<Result>(actor: Actor, work: (change: Change) => Promise<Result>): Promise<Result> {
    this.changesBegun++;
    this.remembered = undefined;
    return this.changes.make(actor, 'administer', work).finally(() => this.changesEnded++);
  }

  private async withEnvironment(change: Change, project: Project, key: string): Promise<Project> {
    // Random, so that a new configuration database never inherits the events of an old one's environments.
    const environment = { id: randomInt(1, 2 ** 31), key, projectId: project.id };
    await change.manager.insert(EnvironmentEntity, environment);
    return { ...project, environments: [...project.environments, environment] };
  }
}

import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { parseExpression } from '../../core/language/index.js';
import type { AttributeType, KnownAttribute } from '../../core/language/scope.js';
import { notFound } from '../../core/refusal.js';
import type { Attribute } from '../../core/rulebook/attribute.js';
import { Profiles } from '../profiles/index.js';
import { type Actor, type Change, Changes, type Environment, type Project } from '../team/index.js';
import { AttributeEntity } from './rulebook.entities.js';
import { RULEBOOK_CHANGED, RULEBOOK_NARROWED } from './topics.js';

/** Attributes seen in an environment's data, by their path as a rule writes it. It must not read the database. */
type Observer = (environmentId: number) => Iterable<readonly [path: string, type: AttributeType]>;

/** What is known of the attributes that rules read: a project declares some, and the rest is observed. */
@Injectable()
export class Attributes {
  private readonly observers: Observer[] = [];

  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
    profiles: Profiles,
  ) {
    this.observe((environmentId) => profiles.observed(environmentId));
  }

  observe(observer: Observer): void {
    this.observers.push(observer);
  }

  async declared({ id }: Pick<Project, 'id'>, manager = this.database.manager): Promise<Attribute[]> {
    const rows = await manager.find(AttributeEntity, { where: { projectId: id }, order: { key: 'ASC' } });
    return rows.map(({ definition }) => definition);
  }

  /** Where in an event the ids of units are, by unit. */
  async idPlaces(project: Project): Promise<Map<string, string>> {
    const places = (await this.declared(project)).flatMap(({ key, inEvents }) => {
      const read = inEvents && parseExpression(key).expression;
      return read && read.op === 'context' ? [[read.path.join('.'), inEvents] as const] : [];
    });
    return new Map(places);
  }

  async known(environment: Environment, manager: EntityManager): Promise<Map<string, KnownAttribute>> {
    const known = new Map<string, KnownAttribute>();
    for (const observer of this.observers) {
      for (const [path, type] of observer(environment.id)) known.set(path, { type, source: 'observed' });
    }
    for (const { key, type } of await this.declared(environment.project, manager)) {
      known.set(key, { type, source: 'declared' });
    }
    return known;
  }

  declare(actor: Actor, project: Project, attribute: Attribute): Promise<Attribute> {
    return this.changes.make(actor, 'configure', async (change) => {
      const before = (await this.declared(project, change.manager)).find(({ key }) => key === attribute.key);
      await this.save(change, project, before, attribute);
      return attribute;
    });
  }

  remove(actor: Actor, project: Project, key: string): Promise<void> {
    return this.changes.make(actor, 'configure', async (change) => {
      const declared = await this.declared(project, change.manager);
      const before = declared.find((attribute) => attribute.key === key);
      if (!before)
        throw notFound(
          'attribute',
          key,
          declared.map((attribute) => attribute.key),
        );
      await change.manager.delete(AttributeEntity, { projectId: project.id, key });
      await change.record({ action: 'attribute.deleted', subject: key, scope: project, before });
      await announce(change, project);
    });
  }

  /** One step of a larger change. */
  async save(
    change: Change,
    project: Project,
    before: Attribute | undefined,
    after: Attribute,
  ): Promise<void> {
    if (isDeepStrictEqual(before, after)) return;
    await change.manager.upsert(
      AttributeEntity,
      { projectId: project.id, key: after.key, definition: after },
      ['projectId', 'key'],
    );
    const action = before ? 'attribute.updated' : 'attribute.created';
    await change.record({ action, subject: after.key, scope: project, before, after });
    await announce(change, project);
  }
}

async function announce(change: Change, { environments }: Project): Promise<void> {
  for (const { id } of environments) {
    await change.announce(RULEBOOK_CHANGED, id);
    await change.announce(RULEBOOK_NARROWED, id);
  }
}

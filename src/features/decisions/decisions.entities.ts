import { EntitySchema } from 'typeorm';
import type { Field } from '../../core/decision/content.js';
import type { Actor } from '../team/index.js';
import type { Summary } from './decisions.schemas.js';

export interface DecisionRow {
  id: number;
  environmentId: number;
  key: string;
  /** The off switch belongs to no version, so that publishing never moves it. */
  enabled: boolean;
  /** The live one, or 0. */
  version: number;
  summary: Summary;
}

export interface VersionRow {
  decisionId: number;
  version: number;
  /** A `Content`. */
  content: object;
  /** A `DecisionConfig`. */
  config: object;
  /** What differs from the version before. */
  fields: Field[];
  note: string | null;
  author: string;
  at: Date;
}

export interface DraftRow {
  id: number;
  decisionId: number;
  /** The version that it began from. */
  base: number;
  revision: number;
  /** A `Content`. */
  content: object;
  note: string | null;
  author: string;
  at: Date;
  publishAt: Date | null;
  publisher: Actor | null;
  /** Why its scheduled publishing was refused. */
  failure: string | null;
}

export const DecisionEntity = new EntitySchema<DecisionRow>({
  name: 'decisions',
  columns: {
    id: { type: 'integer', primary: true, generated: true },
    environmentId: { type: 'integer', name: 'environment_id' },
    key: { type: 'text' },
    enabled: { type: 'boolean' },
    version: { type: 'integer' },
    summary: { type: 'json' },
  },
});

const authored = {
  content: { type: 'json' },
  note: { type: 'text', nullable: true },
  author: { type: 'text' },
  at: { type: 'timestamptz' },
} as const;

export const VersionEntity = new EntitySchema<VersionRow>({
  name: 'decision_versions',
  columns: {
    decisionId: { type: 'integer', name: 'decision_id', primary: true },
    version: { type: 'integer', primary: true },
    config: { type: 'json' },
    fields: { type: 'json' },
    ...authored,
  },
});

export const DraftEntity = new EntitySchema<DraftRow>({
  name: 'decision_drafts',
  columns: {
    id: { type: 'integer', primary: true, generated: true },
    decisionId: { type: 'integer', name: 'decision_id' },
    base: { type: 'integer' },
    revision: { type: 'integer' },
    publishAt: { type: 'timestamptz', name: 'publish_at', nullable: true },
    publisher: { type: 'json', nullable: true },
    failure: { type: 'text', nullable: true },
    ...authored,
  },
});

export const decisionEntities = [DecisionEntity, VersionEntity, DraftEntity];

import { EntitySchema } from 'typeorm';
import type { Attribute } from '../../core/rulebook/attribute.js';
import { type Compiled, type Listing, type Reference, switched } from '../../core/rulebook/listing.js';

export interface Entry extends Reference {
  environmentId: number;
  listing: Listing;
  config: object;
  /** False for a decision that is switched off. */
  enabled: boolean;
  /** Differs whenever its served form does. */
  digest: string;
  /** Of an experiment: whether a client key could ever be given its exposures. */
  wasPublic: boolean;
}

export function servedForm({ kind, config, enabled }: Pick<Entry, 'kind' | 'config' | 'enabled'>): Compiled {
  return switched({ kind, config } as Compiled, enabled);
}

export const EntryEntity = new EntitySchema<Entry>({
  name: 'rulebook_entries',
  columns: {
    environmentId: { type: 'integer', name: 'environment_id', primary: true },
    kind: { type: 'text', primary: true },
    key: { type: 'text', primary: true },
    listing: { type: 'json' },
    config: { type: 'json' },
    enabled: { type: 'boolean' },
    digest: { type: 'text' },
    wasPublic: { type: 'boolean', name: 'was_public', default: false },
  },
});

export const AttributeEntity = new EntitySchema<{ projectId: number; key: string; definition: Attribute }>({
  name: 'attributes',
  columns: {
    projectId: { type: 'integer', name: 'project_id', primary: true },
    key: { type: 'text', primary: true },
    definition: { type: 'json' },
  },
});

export const rulebookEntities = [EntryEntity, AttributeEntity];

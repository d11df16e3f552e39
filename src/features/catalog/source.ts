import type { EntityManager } from 'typeorm';
import type { Model } from '../../core/dataset/model.js';
import type { Environment } from '../team/index.js';

export type Version = string | number;

/** A dataset that has rows of its own. Its store's id starts with the environment's id and a slash. */
export interface StoredDataset {
  readonly model: Model;
  readonly description: string;
  readonly builtIn: boolean;
  /** Changes whenever the rows do. */
  readonly version: () => Version | Promise<Version>;
}

/** Something that reads datasets: by a pipeline, or by formulas over one dataset. */
export type Use = { readonly kind: string; readonly key: string } & (
  { readonly pipeline: string } | { readonly dataset: string; readonly formulas: readonly string[] }
);

/** What a feature adds to the catalogue. */
export interface Source {
  /** Every query calls it, so it answers from memory. */
  datasets?(environmentId: number): readonly StoredDataset[];
  /** Brings `datasets` up to date, where a write may have changed their fields. */
  settle?(environmentId: number): Promise<unknown> | undefined;
  /** It may be called inside a change, so it reads through `manager` alone. */
  uses?(manager: EntityManager, environment: Environment): Promise<readonly Use[]>;
}

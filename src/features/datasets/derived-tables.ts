import { compile } from '../../core/query/compile.js';
import { duckdb } from '../../core/query/duckdb.js';
import type { Relation, Table } from '../../core/query/relation.js';
import { DERIVED_CATALOG } from '../../infra/warehouse/engine.js';
import { Turnstile } from '../../infra/warehouse/turnstile.js';
import type { Warehouse } from '../../infra/warehouse/warehouse.js';

export interface DerivedTable extends Table {
  readonly rows: number;
}

/** Gets a way to read how far the statement is, from 0 to 1. */
export type Watcher = (fraction: () => number) => void;

/** Stores a plan's rows. The table is dropped when the work ends, unless the state that it leaves names it. */
export type Derive = (plan: Relation, watch?: Watcher) => Promise<DerivedTable>;

interface State {
  readonly tables: Readonly<Record<string, DerivedTable | null>>;
}

type Work<Kept, Result> = (prior: Kept | undefined, derive: Derive) => Promise<[Kept, Result]>;

interface Slot<Kept> {
  readonly owner: string;
  readonly turn: Turnstile;
  users: number;
  usedAt: number;
  state?: Kept | undefined;
}

const IDLE_MS = 3_600_000;
const SLOTS_PER_OWNER = 2;

let tablesMade = 0;

function tablesIn(state: State | undefined): DerivedTable[] {
  return Object.values(state?.tables ?? {}).filter((table) => table !== null);
}

/**
 * State that is made of tables computed from the stored rows. They are in memory, spill to disk past the warehouse's
 * limit, and end with the process, so losing them only costs time.
 */
export class DerivedTables<Kept extends State> {
  private readonly slots = new Map<string, Slot<Kept>>();

  constructor(private readonly warehouse: Warehouse) {}

  /** Works on the state of one `definition`, after earlier work on it. An owner keeps those that it used last. */
  async use<Result>(owner: string, definition: string, work: Work<Kept, Result>): Promise<Result> {
    const id = `${owner} ${definition}`;
    const slot = this.slots.get(id) ?? { owner, turn: new Turnstile(1), users: 0, usedAt: 0 };
    this.slots.set(id, slot);
    slot.users++;
    slot.usedAt = performance.now();
    try {
      await this.evict();
      return await slot.turn.run(() => {
        const hadState = slot.state !== undefined;
        const attempt = this.attempt(slot, work);
        // The tables are gone if the warehouse was reopened.
        return hadState ? attempt.catch(() => this.attempt(slot, work)) : attempt;
      });
    } finally {
      slot.users--;
    }
  }

  private async attempt<Result>(slot: Slot<Kept>, work: Work<Kept, Result>): Promise<Result> {
    const prior = slot.state;
    const tables = tablesIn(prior);
    slot.state = undefined;
    try {
      const [state, result] = await work(prior, async (plan, watch) => {
        const table = await this.store(plan, watch);
        tables.push(table);
        return table;
      });
      slot.state = state;
      return result;
    } finally {
      const kept = tablesIn(slot.state);
      await this.drop(tables.filter((table) => !kept.includes(table)));
    }
  }

  private store(plan: Relation, watch?: Watcher): Promise<DerivedTable> {
    const name = `table${++tablesMade}`;
    const { sql, parameters } = compile(plan, duckdb);
    return this.warehouse.reading(async (session) => {
      await session.run('SET SESSION preserve_insertion_order = false');
      if (watch) watch(await session.progress());
      const create = `CREATE TABLE ${DERIVED_CATALOG}.${name} AS ${sql}`;
      const [made] = await session.rows<{ Count: bigint }>(create, parameters);
      return { kind: 'table', catalog: DERIVED_CATALOG, name, rows: Number(made!.Count) };
    });
  }

  private async drop(tables: readonly DerivedTable[]): Promise<void> {
    if (tables.length === 0) return;
    const statements = tables.map(({ name }) => `DROP TABLE IF EXISTS ${DERIVED_CATALOG}.${name}`);
    await this.warehouse.reading((session) => session.run(statements.join(';')));
  }

  private evict(): Promise<void> {
    const seen = new Map<string, number>();
    const unused: DerivedTable[] = [];
    for (const [id, slot] of [...this.slots].sort(([, a], [, b]) => b.usedAt - a.usedAt)) {
      const newer = seen.get(slot.owner) ?? 0;
      seen.set(slot.owner, newer + 1);
      if (slot.users > 0 || (newer < SLOTS_PER_OWNER && performance.now() - slot.usedAt < IDLE_MS)) continue;
      this.slots.delete(id);
      unused.push(...tablesIn(slot.state));
    }
    return this.drop(unused);
  }
}

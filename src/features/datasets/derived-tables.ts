import { compile } from '../../core/query/compile.js';
import { duckdb } from '../../core/query/duckdb.js';
import type { Relation, Table } from '../../core/query/relation.js';
import { DERIVED_CATALOG } from '../../infra/warehouse/engine.js';
import { Turnstile } from '../../infra/warehouse/turnstile.js';
import type { Warehouse } from '../../infra/warehouse/warehouse.js';

export interface DerivedTable extends Table {
  readonly rows: number;
  /** Rows that were replaced. They keep their memory until the table is copied. */
  readonly dead: number;
}

/** Gets a way to read how far the statement is, from 0 to 1. */
export type Watcher = (fraction: () => number) => void;

/** Stores a plan's rows. The table is dropped when the work ends, unless the state that it leaves names it. */
export type Derive = (plan: Relation, watch?: Watcher) => Promise<DerivedTable>;

interface State {
  readonly tables: Readonly<Record<string, DerivedTable | null>>;
}

/** Puts `changes` in place of the rows with the same `key`, or adds them. The table as it was can no longer be read. */
export type Amend = (table: DerivedTable, changes: DerivedTable, key: string) => Promise<DerivedTable>;

type Work<Kept, Result> = (prior: Kept | undefined, derive: Derive, amend: Amend) => Promise<[Kept, Result]>;

interface Slot<Kept> {
  readonly owner: string;
  readonly turn: Turnstile;
  users: number;
  usedAt: number;
  state?: Kept | undefined;
}

const IDLE_MS = 3_600_000;
const SLOTS_PER_OWNER = 2;
/** A table is copied once it has more dead rows than this share of its live ones. */
const MOST_DEAD = 0.5;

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
    const derive: Derive = async (plan, watch) => {
      const table = await this.store(plan, watch);
      tables.push(table);
      return table;
    };
    const amend: Amend = async (table, changes, key) => {
      const amended = await this.amend(table, changes, key);
      return amended.dead > amended.rows * MOST_DEAD ? derive(amended) : amended;
    };
    try {
      const [state, result] = await work(prior, derive, amend);
      slot.state = state;
      return result;
    } finally {
      const kept = tablesIn(slot.state).map(({ name }) => name);
      await this.drop(tables.filter(({ name }) => !kept.includes(name)));
    }
  }

  /** Deleting and inserting takes DuckDB less time than updating. */
  private amend(table: DerivedTable, changes: DerivedTable, key: string): Promise<DerivedTable> {
    const [target, source] = [table, changes].map(({ name }) => `${DERIVED_CATALOG}.${name}`);
    const id = duckdb.quote(key);
    return this.warehouse.reading(async (session) => {
      const [deleted] = await session.rows<{ Count: bigint }>(
        `DELETE FROM ${target} WHERE ${id} IN (SELECT ${id} FROM ${source})`,
      );
      await session.run(`INSERT INTO ${target} BY NAME FROM ${source}`);
      const replaced = Number(deleted!.Count);
      return { ...table, rows: table.rows - replaced + changes.rows, dead: table.dead + replaced };
    });
  }

  private store(plan: Relation, watch?: Watcher): Promise<DerivedTable> {
    const name = `table${++tablesMade}`;
    const { sql, parameters } = compile(plan, duckdb);
    return this.warehouse.computing(async (session) => {
      await session.run('SET SESSION preserve_insertion_order = false');
      if (watch) watch(await session.progress());
      const create = `CREATE TABLE ${DERIVED_CATALOG}.${name} AS ${sql}`;
      const [made] = await session.rows<{ Count: bigint }>(create, parameters);
      return { kind: 'table', catalog: DERIVED_CATALOG, name, rows: Number(made!.Count), dead: 0 };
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

import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { compile } from '../../core/query/compile.js';
import { duckdb } from '../../core/query/duckdb.js';
import type { Relation, Table } from '../../core/query/relation.js';
import { Refusal } from '../../core/refusal.js';
import { DERIVED_CATALOG, ROLLUP_CATALOG } from '../../infra/warehouse/engine.js';
import type { Session, Work } from '../../infra/warehouse/session.js';
import { Turnstile } from '../../infra/warehouse/turnstile.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';
import { type Kept, recordOf } from './kept.js';

const REGISTER = `${ROLLUP_CATALOG}.register`;

export function newTable(catalog = ROLLUP_CATALOG): Table {
  return { kind: 'table', catalog, name: `rollup_${randomBytes(8).toString('hex')}` };
}

function nameOf({ catalog, name }: Table): string {
  return `${catalog}.${duckdb.quote(name)}`;
}

async function counted(
  session: Session,
  sql: string,
  values: Parameters<Session['rows']>[1],
): Promise<number> {
  const [result] = await session.rows<{ Count: bigint }>(sql, values);
  return Number(result!.Count);
}

/** Adds rows to a roll-up's table as one sorted batch, and counts them. The first batch makes the table. */
export function append(
  session: Session,
  { table, kind, shape, position }: Kept,
  rows: Relation,
  isFirst: boolean,
): Promise<number> {
  const { sql, parameters } = compile(rows, duckdb);
  const order = kind.order(shape).map(duckdb.quote).join(', ');
  const into = isFirst
    ? `CREATE OR REPLACE TABLE ${nameOf(table)} AS`
    : `INSERT INTO ${nameOf(table)} BY NAME`;
  const batch = `SELECT *, $${parameters.length + 1}::BIGINT AS batch FROM (${sql})`;
  return counted(session, `${into} ${batch} ${order && `ORDER BY ${order}`}`, [
    ...parameters,
    BigInt(position),
  ]);
}

/** Takes back any batch past the roll-up's position, which a commit that was reported as failed may have left. */
export async function rewind(session: Session, { table, position }: Kept): Promise<void> {
  if (position > 0) await session.run(`DELETE FROM ${nameOf(table)} WHERE batch > $1`, [BigInt(position)]);
}

/** Enters a roll-up in the file's register, in place of the entry for `former`. */
export async function register(session: Session, kept: Kept, former = kept.table): Promise<void> {
  await session.run(`DELETE FROM ${REGISTER} WHERE name = $1`, [former.name]);
  await session.run(`INSERT INTO ${REGISTER} VALUES ($1, $2)`, [kept.table.name, recordOf(kept)]);
}

/** The tables of roll-ups and their register. Work on them takes a reader's turn, never the writer of events. */
@Injectable()
export class RollupFile implements OnModuleDestroy {
  /** A checkpoint fails beside a drop, the one write that does not come from the upkeep. */
  private readonly tidying = new Turnstile(1);
  private readonly stopping = new AbortController();

  constructor(private readonly warehouse: Warehouse) {}

  get isClosing(): boolean {
    return this.stopping.signal.aborted;
  }

  onModuleDestroy(): void {
    this.stopping.abort(new Refusal('unavailable', 'shutting-down', 'The server is stopping. Try again.'));
  }

  /** Is interrupted when the server stops. */
  work<Result>(work: Work<Result>): Promise<Result> {
    return this.warehouse.computing((session) => session.until(this.stopping.signal, work));
  }

  /** Each table, with its record unless a crash left it without one. */
  async list(): Promise<{ table: Table; record: string | null }[]> {
    const found = await this.work(async (session) => {
      await session.run(
        `CREATE TABLE IF NOT EXISTS ${REGISTER} (name VARCHAR NOT NULL, record VARCHAR NOT NULL)`,
      );
      return session.rows<{ name: string; record: string | null }>(
        `SELECT table_name AS name, record FROM duckdb_tables() LEFT JOIN ${REGISTER} ON name = table_name
         WHERE database_name = $1 AND table_name <> 'register'`,
        [ROLLUP_CATALOG],
      );
    });
    return found.map(({ name, record }) => ({
      table: { kind: 'table', catalog: ROLLUP_CATALOG, name },
      record,
    }));
  }

  drop(table: Table): Promise<void> {
    return this.tidy((session) =>
      session.transaction(async () => {
        await session.run(`DELETE FROM ${REGISTER} WHERE name = $1`, [table.name]);
        await session.run(`DROP TABLE IF EXISTS ${nameOf(table)}`);
      }),
    );
  }

  /** Holds a plan's rows in memory while `use` runs. */
  async staging<Result>(
    plan: Relation,
    use: (stage: Table, rows: number) => Promise<Result>,
  ): Promise<Result> {
    const stage = newTable(DERIVED_CATALOG);
    const { sql, parameters } = compile(plan, duckdb);
    const rows = await this.work(async (session) => {
      await session.run('SET SESSION preserve_insertion_order = false');
      return counted(session, `CREATE TABLE ${nameOf(stage)} AS ${sql}`, parameters);
    });
    return use(stage, rows).finally(() =>
      this.work((session) => session.run(`DROP TABLE IF EXISTS ${nameOf(stage)}`)),
    );
  }

  /** The blocks that the table has a part of, once all that was written to it is compressed. */
  bytesOf(table: Table): Promise<number> {
    return this.tidy(async (session) => {
      await session.run(`CHECKPOINT ${ROLLUP_CATALOG}`);
      return counted(
        session,
        `SELECT count(DISTINCT block_id) * (SELECT block_size FROM pragma_database_size() WHERE database_name = $1) AS "Count"
         FROM pragma_storage_info($2) WHERE block_id >= 0`,
        [ROLLUP_CATALOG, nameOf(table)],
      );
    });
  }

  private tidy<Result>(work: Work<Result>): Promise<Result> {
    return this.tidying.run(() => this.work(work));
  }
}

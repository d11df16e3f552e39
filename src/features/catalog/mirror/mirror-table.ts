import { duckdb, idKeySql } from '../../../core/query/duckdb.js';
import { jsonRows } from '../../../infra/warehouse/json-rows.js';
import type { Session } from '../../../infra/warehouse/session.js';
import type { Cursor, ProfileChanges } from '../../profiles/index.js';
import { noSlots, type Slot, type Slots, withAttributes } from './slots.js';

/** What the warehouse holds of an environment's profiles. It is committed with them. */
export interface MirrorState {
  cursor: Cursor;
  slots: Slots;
  units: string[];
}

const changedRows = jsonRows({ address: 'VARCHAR', unit: 'VARCHAR', id: 'VARCHAR', attributes: 'VARCHAR' });
const addressSql = 'md5_number_lower(address)';

export async function readStates(session: Session): Promise<[environmentId: number, MirrorState][]> {
  const rows = await session.rows<{ id: number; state: string }>(
    'SELECT environment_id AS id, state FROM profile_mirrors',
  );
  return rows.map(({ id, state }) => [id, JSON.parse(state) as MirrorState]);
}

export async function clearMirror(session: Session, environmentId: number): Promise<void> {
  for (const table of ['profiles', 'profile_mirrors'])
    await session.run(`DELETE FROM ${table} WHERE environment_id = $1`, [environmentId]);
}

function insert(
  session: Session,
  environmentId: number,
  rows: string,
  slots: readonly Slot[],
): Promise<void> {
  const paths = slots.map((_, at) => `$${at + 3}`);
  const values = slots.map(({ column }, at) => `, cells[${at + 1}] AS ${column}`);
  return session.run(
    `INSERT INTO profiles BY NAME
     SELECT $2 AS environment_id, ${addressSql} AS address, unit, id, ${idKeySql('id')} AS id_key, attributes ${values.join('')}
     FROM (SELECT * ${slots.length > 0 ? `, ${duckdb.properties('attributes', paths)} AS cells` : ''}
           FROM ${changedRows} WHERE attributes IS NOT NULL)`,
    [rows, environmentId, ...slots.map(({ name }) => duckdb.propertyPath([name]))],
  );
}

export async function storeChanges(
  session: Session,
  environmentId: number,
  state: MirrorState | undefined,
  { rows, kind, units, types, cursor }: ProfileChanges,
): Promise<MirrorState> {
  const prior = kind === 'first' ? undefined : state;
  const next = {
    cursor,
    slots: withAttributes(prior?.slots ?? noSlots, types),
    units: [...new Set([...(prior?.units ?? []), ...units])],
  };
  if (kind === 'first') await clearMirror(session, environmentId);
  if (kind === 'changed') {
    await session.run(
      `DELETE FROM profiles WHERE environment_id = $2 AND address IN (SELECT ${addressSql} FROM ${changedRows})`,
      [rows, environmentId],
    );
  }
  await insert(session, environmentId, rows, next.slots.filled);
  await session.run('DELETE FROM profile_mirrors WHERE environment_id = $1', [environmentId]);
  await session.run('INSERT INTO profile_mirrors VALUES ($1, $2)', [environmentId, JSON.stringify(next)]);
  return next;
}

import { DuckDBInstance } from '@duckdb/node-api';
import { compile } from '../query/compile.js';
import { duckdb } from '../query/duckdb.js';
import { select, table } from '../query/relation.js';
import { filterSql } from './filter.js';

test("a filter reads an event's properties, context and ids", async () => {
  const instance = await DuckDBInstance.create(':memory:');
  const connection = await instance.connect();
  await connection.run(`
    CREATE TABLE events AS SELECT '{"last": 3}'::JSON AS properties, '42' AS user_id,
      '{"locale": "de", "page": {"path": "/cart"}}'::JSON AS context`);
  const expected = {
    'context.locale == "de"': true,
    'context.locale == "fr"': false,
    'starts_with(context.page.path, "/c")': true,
    'max(properties.last, 1) == 3': true,
    'userId == "42"': true,
  };
  const columns = Object.fromEntries(Object.keys(expected).map((text) => [text, filterSql(text)]));
  const { sql, parameters } = compile(select({ from: table('events'), columns }), duckdb);
  expect((await connection.runAndReadAll(sql, parameters)).getRowObjectsJS()).toEqual([expected]);
  connection.closeSync();
  instance.closeSync();
});

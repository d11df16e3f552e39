/**
 * `request` is JSON: what besides the pipeline it takes to ask again, or null if the answer is not one to cache.
 * `statements` is JSON too: each one's route, time and needs.
 */
export const queryLog = `
  CREATE TABLE query_log (
    environment_id INTEGER NOT NULL,
    time TIMESTAMP NOT NULL,
    source VARCHAR NOT NULL,
    asker VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    pipeline VARCHAR NOT NULL,
    dataset VARCHAR,
    operator VARCHAR,
    route VARCHAR,
    outcome VARCHAR NOT NULL,
    took_ms DOUBLE NOT NULL,
    waited_ms DOUBLE NOT NULL,
    row_count DOUBLE,
    request VARCHAR,
    statements VARCHAR NOT NULL
  );
`;

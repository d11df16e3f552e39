/**
 * Times are UTC. A `*_key` is the first eight bytes of the MD5 of the id's UTF-8, read as a little-endian
 * unsigned integer. `position` is the order of arrival, from one sequence shared by both tables; an
 * `Experiment Viewed` event has a row in each, at the same position. A removal takes a position too, so that
 * deleting the newest rows never frees theirs. `message_key` is the sequencer's own hash of `message_id`.
 */
export const events = `
  CREATE TABLE events (
    position BIGINT NOT NULL,
    environment_id INTEGER NOT NULL,
    key_kind VARCHAR NOT NULL,
    message_id VARCHAR,
    type VARCHAR NOT NULL,
    event VARCHAR,
    time TIMESTAMP NOT NULL,
    original_time TIMESTAMP,
    received_at TIMESTAMP NOT NULL,
    user_id VARCHAR,
    user_key UBIGINT,
    anonymous_id VARCHAR,
    anonymous_key UBIGINT,
    properties JSON,
    context JSON,
    extra JSON,
    message_key BIGINT
  );

  CREATE TABLE exposures (
    position BIGINT NOT NULL,
    environment_id INTEGER NOT NULL,
    key_kind VARCHAR NOT NULL,
    experiment VARCHAR NOT NULL,
    run INTEGER,
    allocation INTEGER,
    variant VARCHAR NOT NULL,
    time TIMESTAMP NOT NULL,
    unit_id VARCHAR,
    unit_key UBIGINT,
    user_id VARCHAR,
    user_key UBIGINT,
    anonymous_id VARCHAR,
    anonymous_key UBIGINT,
    properties JSON,
    context JSON
  );

  CREATE TABLE lost_exposures (
    environment_id INTEGER NOT NULL,
    experiment VARCHAR NOT NULL,
    run INTEGER NOT NULL,
    count BIGINT NOT NULL
  );

  CREATE TABLE removals (
    environment_id INTEGER NOT NULL,
    position BIGINT NOT NULL
  );
`;

/**
 * `shape`, `sample`, `config` and `call` hold JSON as text. A sample stands for `weight` calls. In `decision_hits`,
 * branch -1 counts the default answers, -2 the errors and -3 all calls. An audited call's `id` begins with its time,
 * and its `config_hash` names the rules that answered it.
 */
export const decisionLog = `
  CREATE TABLE decision_samples (
    environment_id INTEGER NOT NULL,
    decision VARCHAR NOT NULL,
    time TIMESTAMP NOT NULL,
    weight DOUBLE NOT NULL,
    shape VARCHAR NOT NULL,
    sample VARCHAR NOT NULL
  );

  CREATE TABLE decision_hits (
    environment_id INTEGER,
    decision VARCHAR,
    version INTEGER,
    branch INTEGER,
    hits BIGINT NOT NULL,
    PRIMARY KEY (environment_id, decision, version, branch)
  );

  CREATE TABLE audited_configs (
    environment_id INTEGER,
    hash VARCHAR,
    config VARCHAR NOT NULL,
    PRIMARY KEY (environment_id, hash)
  );

  CREATE TABLE audited_calls (
    environment_id INTEGER NOT NULL,
    decision VARCHAR NOT NULL,
    id VARCHAR NOT NULL,
    time TIMESTAMP NOT NULL,
    unit_id VARCHAR,
    config_hash VARCHAR NOT NULL,
    call VARCHAR NOT NULL
  );
`;

import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Decisions1798900400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE attributes (
        project_id integer REFERENCES projects ON DELETE CASCADE,
        key text,
        definition json NOT NULL,
        PRIMARY KEY (project_id, key)
      );
      CREATE TABLE rulebook_entries (
        environment_id integer REFERENCES environments ON DELETE CASCADE,
        kind text,
        key text,
        listing json NOT NULL,
        config json NOT NULL,
        enabled boolean NOT NULL,
        digest text NOT NULL,
        was_public boolean NOT NULL DEFAULT false,
        PRIMARY KEY (environment_id, kind, key)
      );
      CREATE TABLE segments (
        environment_id integer REFERENCES environments ON DELETE CASCADE,
        key text,
        version integer NOT NULL,
        definition json NOT NULL,
        PRIMARY KEY (environment_id, key)
      );
      CREATE TABLE decisions (
        id serial PRIMARY KEY,
        environment_id integer NOT NULL REFERENCES environments ON DELETE CASCADE,
        key text NOT NULL,
        enabled boolean NOT NULL,
        version integer NOT NULL,
        summary json NOT NULL,
        UNIQUE (environment_id, key)
      );
      CREATE TABLE decision_versions (
        decision_id integer REFERENCES decisions ON DELETE CASCADE,
        version integer,
        content json NOT NULL,
        config json NOT NULL,
        fields json NOT NULL,
        note text,
        author text NOT NULL,
        at timestamptz NOT NULL,
        PRIMARY KEY (decision_id, version)
      );
      CREATE TABLE decision_drafts (
        id serial PRIMARY KEY,
        decision_id integer NOT NULL REFERENCES decisions ON DELETE CASCADE,
        base integer NOT NULL,
        revision integer NOT NULL,
        content json NOT NULL,
        note text,
        author text NOT NULL,
        at timestamptz NOT NULL,
        publish_at timestamptz,
        publisher json,
        failure text
      );
      CREATE INDEX ON decision_drafts (decision_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE decision_drafts, decision_versions, decisions, segments, rulebook_entries, attributes',
    );
  }
}

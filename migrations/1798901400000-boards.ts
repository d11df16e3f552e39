import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Boards1798901400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE boards (
        id serial PRIMARY KEY,
        environment_id integer NOT NULL REFERENCES environments ON DELETE CASCADE,
        key text NOT NULL,
        version integer NOT NULL,
        definition json NOT NULL,
        UNIQUE (environment_id, key)
      );

      CREATE TABLE links (
        id text PRIMARY KEY,
        environment_id integer NOT NULL REFERENCES environments ON DELETE CASCADE,
        board_id integer REFERENCES boards ON DELETE CASCADE,
        experiment_id integer REFERENCES experiments ON DELETE CASCADE,
        target json NOT NULL,
        hash text UNIQUE,
        terms json NOT NULL,
        created_at timestamptz NOT NULL
      );

      CREATE TABLE subscriptions (
        id text PRIMARY KEY,
        board_id integer NOT NULL REFERENCES boards ON DELETE CASCADE,
        terms json NOT NULL,
        due_at timestamptz NOT NULL,
        delivery json,
        created_at timestamptz NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE subscriptions, links, boards');
  }
}

import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Team1798900000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE outbox (
        id serial PRIMARY KEY,
        topic text NOT NULL,
        environment_id integer NOT NULL
      );
      CREATE TABLE users (
        id uuid PRIMARY KEY,
        email text NOT NULL UNIQUE,
        name text NOT NULL,
        role text NOT NULL,
        password_hash text NOT NULL
      );
      CREATE TABLE sessions (
        hash text PRIMARY KEY,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        expires_at timestamptz NOT NULL
      );
      CREATE TABLE api_tokens (
        id uuid PRIMARY KEY,
        user_id uuid REFERENCES users ON DELETE CASCADE,
        role text NOT NULL,
        name text NOT NULL,
        hash text NOT NULL UNIQUE,
        hint text NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE TABLE projects (
        id serial PRIMARY KEY,
        key text NOT NULL UNIQUE,
        name text NOT NULL,
        time_zone text NOT NULL,
        simulated boolean NOT NULL
      );
      CREATE TABLE environments (
        id integer PRIMARY KEY,
        project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
        key text NOT NULL,
        UNIQUE (project_id, key)
      );
      CREATE TABLE keys (
        id uuid PRIMARY KEY,
        environment_id integer NOT NULL REFERENCES environments ON DELETE CASCADE,
        kind text NOT NULL,
        name text NOT NULL,
        hash text NOT NULL UNIQUE,
        hint text NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE TABLE audit_entries (
        id serial PRIMARY KEY,
        at timestamptz NOT NULL,
        actor text NOT NULL,
        action text NOT NULL,
        subject text NOT NULL,
        project text,
        environment text,
        before json,
        after json
      );
      CREATE INDEX ON audit_entries (project, id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE audit_entries, keys, environments, projects, api_tokens, sessions, users, outbox',
    );
  }
}

import { randomBytes } from 'node:crypto';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Previews1798900800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE TABLE preview_secret (secret text PRIMARY KEY)');
    await runner.query('INSERT INTO preview_secret VALUES ($1)', [randomBytes(32).toString('hex')]);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE preview_secret');
  }
}

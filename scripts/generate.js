// Writes the files that derive from the zod schemas and the grammar. With --check it fails if one is out of date instead.
import 'reflect-metadata';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import openapiTypes, { astToString } from 'openapi-typescript';
import { z } from 'zod';
import { AppModule } from '../dist/src/cli/server/app.module.js';
import { manifestSchema } from '../dist/src/core/manifest/schema.js';
import { Settings } from '../dist/src/infra/config/settings.js';
import { API_PREFIX, describeApi } from '../dist/src/infra/http/openapi.js';
import { parserFiles } from './grammar.js';

const app = await NestFactory.create(AppModule.with(new Settings({})), new FastifyAdapter(), {
  preview: true,
  logger: ['error'],
});
app.setGlobalPrefix(API_PREFIX);
const types = await openapiTypes(JSON.stringify(describeApi(app)), { defaultNonNullable: false });
const schema = z.toJSONSchema(manifestSchema, { io: 'input', target: 'draft-7' });

const files = {
  ...parserFiles(),
  'dashboard/src/api/schema.gen.ts': `// Written by \`npm run generate\`.\n${astToString(types)}`,
  'docs/liftgate.schema.json': `${JSON.stringify(schema, null, 2)}\n`,
};

for (const [file, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } else if (readFileSync(file, 'utf8') !== text) {
    console.error(`${file} is out of date. Run "npm run generate".`);
    process.exitCode = 1;
  }
}

// Makes dist/cjs from dist/esm. The declarations are the same text, which the folder's package.json makes CommonJS.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const [esm, cjs] = ['esm', 'cjs'].map((name) => join(import.meta.dirname, '../dist', name));
const compilerOptions = { module: 'commonjs', target: 'es2022' };

rmSync(cjs, { recursive: true, force: true });
cpSync(esm, cjs, { recursive: true });
for (const name of readdirSync(cjs, { recursive: true }).filter((name) => name.endsWith('.js'))) {
  const file = join(cjs, name);
  writeFileSync(file, ts.transpileModule(readFileSync(file, 'utf8'), { compilerOptions }).outputText);
}
writeFileSync(join(cjs, 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n');

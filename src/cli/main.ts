#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { Refusal } from '../core/refusal.js';
import { printable } from './printable.js';

// Only the command that is named is loaded, and it imports what it needs when it runs.
const commands: Record<string, () => Promise<Command>> = {
  serve: async () => (await import('./commands/serve.js')).serveCommand,
  analyze: async () => (await import('./commands/analyze.js')).analyzeCommand,
  compare: async () => (await import('./commands/compare.js')).compareCommand,
  apply: async () => (await import('./commands/apply.js')).applyCommand,
  export: async () => (await import('./commands/export.js')).exportCommand,
  compile: async () => (await import('./commands/compile.js')).compileCommand,
  types: async () => (await import('./commands/types.js')).typesCommand,
  decisions: async () => (await import('./commands/decisions.js')).decisionsCommand,
  eval: async () => (await import('./commands/eval.js')).evalCommand,
  format: async () => (await import('./commands/format.js')).formatCommand,
  import: async () => (await import('./commands/import.js')).importCommand,
  keys: async () => (await import('./commands/keys.js')).keysCommand,
  boards: async () => (await import('./commands/boards.js')).boardsCommand,
  links: async () => (await import('./commands/links.js')).linksCommand,
  plan: async () => (await import('./commands/plan.js')).planCommand,
  query: async () => (await import('./commands/query.js')).queryCommand,
  ship: async () => (await import('./commands/ship.js')).shipCommand,
  refresh: async () => (await import('./commands/refresh.js')).refreshCommand,
  results: async () => (await import('./commands/results.js')).resultsCommand,
};
const named = Object.entries(commands).find(([name]) => name === process.argv[2]);
const { version, description } = createRequire(import.meta.url)('../../../package.json') as {
  version: string;
  description: string;
};
const program = new Command('liftgate').description(description).version(version).enablePositionalOptions();
for (const load of named ? [named[1]] : Object.values(commands)) program.addCommand(await load());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Refusal ? error.message.split('\n').map(printable).join('\n') : error);
  // A start that failed halfway may have left a database thread running.
  process.exit(1);
}

#!/usr/bin/env node
import { Command } from 'commander';
import { Refusal } from '../core/refusal.js';
import { analyzeCommand } from './commands/analyze.js';
import { applyCommand } from './commands/apply.js';
import { compileCommand } from './commands/compile.js';
import { decisionsCommand } from './commands/decisions.js';
import { evalCommand } from './commands/eval.js';
import { exportCommand } from './commands/export.js';
import { formatCommand } from './commands/format.js';
import { importCommand } from './commands/import.js';
import { keysCommand } from './commands/keys.js';
import { resultsCommand } from './commands/results.js';
import { serveCommand } from './commands/serve.js';
import { printable } from './printable.js';

// Each command imports what it needs when it runs, so that none pays for loading the others.
const commands = [
  serveCommand,
  analyzeCommand,
  applyCommand,
  exportCommand,
  compileCommand,
  decisionsCommand,
  evalCommand,
  formatCommand,
  importCommand,
  keysCommand,
  resultsCommand,
];
const program = new Command('liftgate').description('A/B experiments and decisions');
for (const command of commands) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Refusal ? error.message.split('\n').map(printable).join('\n') : error);
  // A start that failed halfway may have left a database thread running.
  process.exit(1);
}

#!/usr/bin/env node
import { Command } from "commander";
import { Refusal } from "../core/refusal.js";
import { serveCommand } from "./commands/serve.js";

// Each command imports what it needs when it runs, so that none pays for loading the others.
const program = new Command("liftgate")
  .description("A/B experiments and decisions")
  .showHelpAfterError();
program.addCommand(serveCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error);
  process.exitCode = 1;
}

import { Command } from 'commander';
import { fileCommands } from '../decisions/files.js';
import { inquiryCommands } from '../decisions/inquiries.js';
import { publishingCommands } from '../decisions/publishing.js';

export const decisionsCommand = new Command('decisions').description(
  'draft, backtest, publish, roll back and explain decisions',
);
for (const command of [...fileCommands, ...publishingCommands, ...inquiryCommands])
  decisionsCommand.addCommand(command);

import type { Command } from 'commander';
import type { DecisionView, ListedDecision } from '../../features/decisions/index.js';
import { printable, printJson } from '../printable.js';
import { remoteCommand, type RemoteOptions } from '../remote.js';

export function pathOf(key: string, ...steps: (string | number)[]): string {
  return ['decisions', key, ...steps].map(encodeURIComponent).join('/');
}

export function stateOf({ enabled, version }: ListedDecision): string {
  return `${version > 0 ? `version ${version}` : 'not published'}${enabled ? '' : ', switched off'}`;
}

export function printDecision(decision: DecisionView, { json }: RemoteOptions): void {
  if (json) return printJson(decision);
  console.log(`${decision.key}: ${stateOf(decision)}`);
  for (const { id, author, note, publishAt, failure } of decision.drafts) {
    const details = [
      `draft ${id} by ${author}`,
      note,
      publishAt && `to be published at ${publishAt}`,
      failure,
    ];
    console.log(`  ${printable(details.filter(Boolean).join('; '))}`);
  }
}

export function onDecision(name: string, description: string): Command {
  return remoteCommand(name).description(description).argument('<key>', 'the decision');
}

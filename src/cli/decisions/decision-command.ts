import type { Command } from 'commander';
import type { Check, DecisionView, ListedDecision } from '../../features/decisions/index.js';
import { printable, printJson, printLines } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';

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

export function problemLines({ faults, warnings }: Check): string[] {
  return [
    ...faults.map(({ path, message }) => `error in ${path}: ${message}`),
    ...warnings.map(({ path, message }) => `warning in ${path}: ${message}`),
  ].flatMap((text) => text.split('\n'));
}

/** After new content has come in, as the newest draft or as the live version: its state, and what the checker finds. */
export async function printReceived(
  decision: DecisionView,
  options: RemoteOptions & { publish?: boolean },
): Promise<void> {
  printDecision(decision, options);
  if (options.json) return;
  const draft = options.publish ? undefined : decision.drafts[0]?.id;
  printLines(problemLines(await call(options, 'POST', pathOf(decision.key, 'check'), { draft })));
}

export function onDecision(name: string, description: string): Command {
  return remoteCommand(name).description(description).argument('<key>', 'the decision');
}

import type { Backtest } from '../../core/log/backtest.js';
import type { InputValues } from '../../core/log/inputs.js';
import { resultText } from '../../core/log/summary.js';
import { Refusal } from '../../core/refusal.js';
import type { ListedCall, LogView, ReplayedCall } from '../../features/decision-log/index.js';
import type { Check } from '../../features/decisions/index.js';
import { printJson, printLines } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';
import { onDecision, pathOf, problemLines } from './decision-command.js';

function inputsText(inputs: InputValues): string {
  const shown = ({ value, masked }: InputValues[number]): string =>
    masked ? 'masked' : value === null ? 'missing' : JSON.stringify(value);
  return inputs.map((input) => `${input.attribute}: ${shown(input)}`).join(', ');
}

const figure = (count: number): string => count.toLocaleString('en').padStart(11);

const check = onDecision('check', 'find errors, overlaps and gaps, and run the examples')
  .argument('[draft]', 'its id; by default the live version')
  .action(async (key: string, draft: string | undefined, options: RemoteOptions) => {
    const verdict = await call<Check>(options, 'POST', pathOf(key, 'check'), { draft });
    const { faults, warnings, findings } = verdict;
    const said = new Set([...faults, ...warnings].map(({ message }) => message));
    if (faults.length > 0) process.exitCode = 1;
    if (options.json) return printJson(verdict);
    printLines([
      ...problemLines(verdict),
      ...findings
        .filter(({ message }) => !said.has(message))
        .map(({ kind, message }) => `${kind}: ${message}`),
      faults.length > 0 ? 'It cannot be published.' : 'It can be published.',
    ]);
  });

const backtest = onDecision('backtest', 'replay the logged requests to see what a draft would change')
  .argument('<draft>', 'its id')
  .action(async (key: string, draft: string, options: RemoteOptions) => {
    if (process.stderr.isTTY) console.error('Replaying the log, for at most 30 seconds...');
    const result = await call<Backtest>(options, 'POST', pathOf(key, 'backtest'), { draft });
    if (options.json) return printJson(result);
    printLines([
      result.summary,
      ...result.changes.flatMap(({ from, to, requests, samples }) => [
        `${figure(requests)}  ${resultText(from)} to ${resultText(to)}`,
        ...samples
          .filter(({ inputs }) => inputs.length > 0)
          .map(({ inputs }) => `${' '.repeat(15)}${inputsText(inputs)}`),
      ]),
    ]);
  });

const log = onDecision('log', 'show the hits by branch and the newest logged requests').action(
  async (key: string, options: RemoteOptions) => {
    const view = await call<LogView>(options, 'GET', pathOf(key, 'log'));
    if (options.json) return printJson(view);
    printLines([
      `${figure(view.calls)}  calls of version ${view.version}`,
      ...view.branches.map(({ branch, hits }) => `${figure(hits)}  branch ${branch + 1}`),
      `${figure(view.defaults)}  default`,
      `${figure(view.errors)}  errors`,
      ...view.samples.map(
        ({ at, version, value, reason, code, inputs }) =>
          `${at}  version ${version}  ${JSON.stringify(value) ?? code ?? reason}  ${inputsText(inputs)}`,
      ),
    ]);
  },
);

async function newestCall(options: RemoteOptions, decision: string, unit: string): Promise<string> {
  const [newest] = await call<ListedCall[]>(
    options,
    'GET',
    `calls?${new URLSearchParams({ decision, unit }).toString()}`,
  );
  if (newest) return newest.id;
  throw new Refusal(
    'not-found',
    'call-not-found',
    `No call of "${decision}" is stored for "${unit}". Only audited decisions store their calls.`,
  );
}

const why = remoteCommand('why')
  .description('replay an audited call, or the newest one for a unit')
  .usage('[options] <call> | <key> <unit>')
  .argument('<call or key>')
  .argument('[unit]', "the unit's id")
  .action(async (subject: string, unit: string | undefined, options: RemoteOptions) => {
    const id = unit === undefined ? subject : await newestCall(options, subject, unit);
    const stored = await call<ReplayedCall>(options, 'GET', `calls/${encodeURIComponent(id)}`);
    if (options.json) return printJson(stored);
    const { at, decision, answer, replay, reproduced } = stored;
    printLines([
      `${at}  ${decision}, version ${answer.version}, answered ${JSON.stringify(answer.value)} (${answer.code ?? answer.reason})`,
      ...replay.lines,
      ...(reproduced ? [] : [`The replay differs: it answers ${JSON.stringify(replay.answer.value)}.`]),
    ]);
  });

export const inquiryCommands = [check, backtest, log, why];

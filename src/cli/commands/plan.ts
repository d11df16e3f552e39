import { InvalidArgumentError } from 'commander';
import type { Experiment } from '../../core/experiment/definition.js';
import type { Forecast, Inquiry } from '../../core/planning/schema.js';
import { Refusal } from '../../core/refusal.js';
import { printJson, printLines } from '../printable.js';
import { call, remoteCommand, type RemoteOptions } from '../remote.js';

function number(text: string): number {
  if (/^[+-]?\d*\.?\d+(e[+-]?\d+)?$/i.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give a plain number, such as 2.5.');
}

const percent = (text: string): number => number(text.replace(/%$/, ''));

export const planCommand = remoteCommand('plan')
  .description('work out the units and days that an experiment needs')
  .argument('[experiment]', 'takes its first goal, unit, traffic and weights')
  .option('--effect <percent>', 'the smallest change worth finding, in percent of the baseline', percent)
  .option('--days <number>', 'in place of --effect: what can this many days find?', number)
  .option('--metric <key>', 'measure the baseline of this metric on recent events')
  .option('--rate <percent>', 'a typed baseline; with no metric or experiment, no server is needed', percent)
  .option('--mean <number>', 'a typed baseline, with --deviation', number)
  .option('--deviation <number>', "the standard deviation of a unit's value", number)
  .option('--daily-units <number>', 'new units a day, in place of the measured ones', number)
  .option('--unit <attribute>', 'what is randomised (default: userId)')
  .option('--trigger <event>', 'the event at which units are exposed (default: any)')
  .option('--audience <percent>', 'the share of those units in the audience (default: 100)', percent)
  .option('--traffic <percent>', 'the share of them that is enrolled (default: 100)', percent)
  .option('--weights <list>', "the control's first, such as 50/25/25 (default: 50/50)", (text) =>
    text.split(/[/,]/).map(percent),
  )
  .option('--goals <number>', 'how many goals share the evidence (default: 1)', number)
  .option('--power <percent>', 'the chance to find the change if it is real (default: 80)', percent)
  .option('--save', "write the units into the experiment's plan")
  .action(
    async (
      experiment: string | undefined,
      { project, env, json, save, ...options }: RemoteOptions & Inquiry & { save?: boolean },
    ) => {
      const remote = { project, env };
      const inquiry = { ...options, experiment };
      const isLocal = !(experiment ?? inquiry.metric ?? inquiry.trigger);
      const forecast = await (isLocal
        ? locally(inquiry)
        : call<Forecast>(remote, 'POST', 'planner', inquiry));
      if (save) await savePlan(remote, experiment, forecast.units);
      if (json) return printJson(forecast);
      printLines([
        forecast.summary,
        ...forecast.notes,
        ...(save ? [`Saved as the plan of ${experiment}.`] : []),
      ]);
    },
  );

async function locally(inquiry: Inquiry): Promise<Forecast> {
  const { forecastOf } = await import('../../core/planning/forecast.js');
  const { noHistory } = await import('../../core/planning/history.js');
  const { inquirySchema } = await import('../../core/planning/schema.js');
  const { validate } = await import('../../core/validate.js');
  return forecastOf(validate(inquirySchema, inquiry), noHistory);
}

async function savePlan(remote: RemoteOptions, key: string | undefined, units: number): Promise<void> {
  if (key === undefined)
    throw new Refusal('invalid', 'experiment-missing', 'Name the experiment to save the plan in.');
  const path = `experiments/${encodeURIComponent(key)}`;
  const { status, plan, version } = await call<Experiment>(remote, 'GET', path);
  if (status === 'running' || status === 'paused') {
    throw new Refusal(
      'conflict',
      'plan-frozen',
      `"${key}" has begun, and a new plan would forfeit its final look. Leave out --save, or stop it first.`,
    );
  }
  await call(remote, 'PATCH', path, { plan: { ...plan, units }, version });
}

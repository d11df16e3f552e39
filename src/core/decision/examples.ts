import { z } from 'zod';
import type { Config, Given } from '#evaluator';
import type { Fault } from '../refusal.js';
import { sameValue } from '../value.js';
import type { Content } from './content.js';
import { Trial } from './trial.js';

export const exampleResultSchema = z.object({
  passed: z.boolean(),
  value: z.unknown().describe('What the rules answer: null for an error.'),
  code: z.string().optional(),
});

export type ExampleResult = z.output<typeof exampleResultSchema>;

/** An example never reads a stored profile, which would make it pass one day and fail the next. */
export function runExamples(
  config: Config,
  key: string,
  { examples }: Content,
  inList: Given['inList'],
): ExampleResult[] {
  const trial = new Trial(config, { profile: () => undefined, inList });
  return examples.map((example) => {
    const { value, code } = trial.run(key, example).answer;
    return { passed: sameValue(value, example.expect), value, code };
  });
}

export function exampleFaults({ examples }: Content, results: readonly ExampleResult[]): Fault[] {
  return results.flatMap(({ passed, value, code }, at) => {
    const { name, expect } = examples[at]!;
    const answered = value === null && code ? `the error ${code}` : JSON.stringify(value);
    const message = `${name ? `"${name}"` : 'The example'} expects ${JSON.stringify(expect)}, but the answer is ${answered}`;
    return passed ? [] : [{ path: `examples.${at}`, message }];
  });
}

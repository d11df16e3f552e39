import { type ConditionProperties, Engine } from 'json-rules-engine';
import type { Prepare } from './contender.js';
import { OTHERWISE, type Rule, type Test } from './model.js';

const operators = { equals: 'equal', differs: 'notEqual', in: 'in', 'not in': 'notIn' };

function conditionsOf(test: Test): ConditionProperties[] {
  const fact = test.attribute;
  if ('value' in test) return [{ fact, operator: operators[test.kind], value: test.value }];
  if ('values' in test) return [{ fact, operator: operators[test.kind], value: test.values }];
  if ('part' in test) return [{ fact, operator: `text_${test.kind}`, value: test.part }];
  const from = { fact, operator: 'greaterThanInclusive', value: test.from };
  return 'below' in test ? [from, { fact, operator: 'lessThan', value: test.below }] : [from];
}

/** Priorities put the rules in order, and it stops at the first that matches. */
function engineOf(rules: readonly Rule[]): Engine {
  const engine = new Engine(
    rules.map(({ clauses, result }, at) => ({
      priority: rules.length - at,
      event: { type: result },
      conditions: {
        all: clauses.flatMap((tests): object[] =>
          tests.length > 1
            ? [{ any: tests.map((test) => ({ all: conditionsOf(test) })) }]
            : conditionsOf(tests[0]!),
        ) as ConditionProperties[],
      },
    })),
  );
  engine.addOperator<string, string>('text_starts_with', (text, part) => text.startsWith(part));
  engine.addOperator<string, string>('text_ends_with', (text, part) => text.endsWith(part));
  engine.addOperator<string, string>('text_contains', (text, part) => text.includes(part));
  return engine.on('success', () => void engine.stop());
}

export const prepare: Prepare = (ruleSets) => {
  const engines = ruleSets.map(engineOf);
  return async (requests, answers) => {
    for (const [at, request] of requests.entries()) {
      answers[at] = (await engines[at % engines.length]!.run(request)).events[0]?.type ?? OTHERWISE;
    }
  };
};

import { LogicEngine } from 'json-logic-engine';
import type { Prepare } from './contender.js';
import { OTHERWISE, type Request, type Rule, type Test } from './model.js';

type Built = (request: Request) => unknown;

/** V8 does not optimise one long function, and 10,000 branches in one do not compile. */
const BRANCHES_EACH = 20;

interface BuildState {
  compile(strings: TemplateStringsArray, ...parts: unknown[]): unknown;
}

function logicOf(test: Test): object {
  const value = { var: test.attribute };
  if ('value' in test) return { [test.kind === 'equals' ? '===' : '!==']: [value, test.value] };
  if ('values' in test)
    return test.kind === 'in' ? { in: [value, test.values] } : { '!': { in: [value, test.values] } };
  if ('part' in test)
    return test.kind === 'contains' ? { in: [test.part, value] } : { [test.kind]: [value, test.part] };
  const from = { '>=': [value, test.from] };
  return 'below' in test ? { and: [from, { '<': [value, test.below] }] } : from;
}

const joined = (op: string, parts: object[]): object => (parts.length > 1 ? { [op]: parts } : parts[0]!);

/** Compiled to JavaScript. The two text operators that it lacks are added so that they compile inline too. */
export const prepare: Prepare = (ruleSets) => {
  const engine = new LogicEngine();
  const add = engine.addMethod.bind(engine) as (name: string, method: object, flags: object) => void;
  const flags = { deterministic: true, sync: true };
  add(
    'starts_with',
    {
      method: ([text, part]: [string, string]) => text.startsWith(part),
      compile: ([text, part]: unknown[], state: BuildState) => state.compile`(${text}).startsWith(${part})`,
    },
    flags,
  );
  add(
    'ends_with',
    {
      method: ([text, part]: [string, string]) => text.endsWith(part),
      compile: ([text, part]: unknown[], state: BuildState) => state.compile`(${text}).endsWith(${part})`,
    },
    flags,
  );

  const build = (rules: readonly Rule[], otherwise: string | null): Built => {
    const branches = rules.flatMap(({ clauses, result }) => [
      joined(
        'and',
        clauses.map((tests) => joined('or', tests.map(logicOf))),
      ),
      result,
    ]);
    return engine.build({ if: [...branches, otherwise] }) as Built;
  };
  const built = ruleSets.map((rules): Built => {
    if (rules.length <= BRANCHES_EACH) return build(rules, OTHERWISE);
    const parts = Array.from({ length: Math.ceil(rules.length / BRANCHES_EACH) }, (_, at) =>
      build(rules.slice(at * BRANCHES_EACH, (at + 1) * BRANCHES_EACH), null),
    );
    return (request) => {
      let answer: unknown = null;
      for (let at = 0; answer === null && at < parts.length; at++) answer = parts[at]!(request);
      return answer ?? OTHERWISE;
    };
  });
  return (requests, answers) => {
    for (let at = 0; at < requests.length; at++) answers[at] = built[at % built.length]!(requests[at]!);
  };
};

import { evaluateExpression } from '#evaluator';
import fc from 'fast-check';
import { contexts, expressions, ruleSets, sample } from '../../../test/support/rules/arbitraries.js';
import { decision, evaluatorOf, segment } from '../../../test/support/rules/decisions.js';
import { walk, walkRules } from '../../../test/support/rules/walk.js';

const SEED = Number(process.env.SEED ?? 1);
const people = sample(fc.record({ context: contexts, profile: contexts }), SEED, 60);

/** Jest's own comparison is too slow to run on every case. */
function expectSame(actual, expected, circumstances) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) {
    expect({ ...circumstances, result: actual }).toEqual({ ...circumstances, result: expected });
  }
}

test('an expression has the value that a plain walk of its tree gives', () => {
  const { boolean, number, text } = expressions();
  const values = sample(fc.oneof(boolean, boolean, number, text), SEED, 1200).flatMap((expression) =>
    people.slice(0, 15).map((person) => {
      const value = walk(expression, person);
      expectSame(evaluateExpression(expression, person.context, person.profile), value, {
        expression,
        person,
      });
      return value;
    }),
  );
  for (const truth of [true, false, null]) {
    expect(values.filter((value) => value === truth).length / values.length).toBeGreaterThan(0.1);
  }
});

test.each([
  [0, 12, 120],
  [150, 400, 8],
  [2200, 2400, 1],
])('rules of %i to %i branches answer as a plain walk does, traced or not', (fewest, most, sets) => {
  const [member] = sample(expressions().simple, SEED, 1);
  const matched: number[][] = [];
  for (const drawn of sample(ruleSets(fewest, most, ['members']), SEED, sets)) {
    for (const hit of ['first', 'unique', 'collect']) {
      const rules = { ...drawn, hit };
      const { evaluate } = evaluatorOf([decision('d', rules, { unit: 'id' })], {
        segments: [{ ...segment('members', member), unit: 'id' }],
      });
      for (const person of people.slice(0, most > 1000 ? 12 : 25)) {
        const { branches, value } = walkRules(rules, { ...person, segments: { members: member } });
        matched.push(branches);
        for (const trace of [false, true]) {
          const profile = () => ({ attributes: person.profile, updatedAt: 0 });
          const { answer, branches: found } = evaluate('d', { ...person.context, id: 1 }, null, {
            profile,
            trace,
          });
          const actual = [found, answer.reason === 'ERROR' ? answer.code : answer.value];
          const expected = [branches, value === undefined ? 'SEVERAL_ROWS_MATCHED' : value];
          const disputed = [...found, ...branches].find((at) => found.includes(at) !== branches.includes(at));
          expectSame(actual, expected, {
            hit,
            trace,
            person,
            lets: rules.lets,
            disputed: rules.branches[disputed],
          });
        }
      }
    }
  }
  expect(matched.filter((branches) => branches.length > 0).length / matched.length).toBeGreaterThan(0.25);
  expect(Math.max(...matched.flat())).toBeGreaterThan(fewest * 0.9);
});

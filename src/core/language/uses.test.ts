import { experiment, inBold, inControl } from '../../../sdk/test/configs.js';
import vectors from '../../../test/fixtures/bucketing.json';
import { conditionOf, decision, evaluatorOf, segment } from '../../../test/support/rules/decisions.js';
import { explainOutcome } from './index.js';

const exposure = { experiment: 'checkout', run: 2, allocation: 1, variant: 'bold', unit: inBold.userId };
const profileOf =
  (attributes, updatedAt = 0) =>
  () => ({ attributes, updatedAt });

test('rollout takes the slots below its share, as the vectors of an independent implementation give them', () => {
  for (const { id, salt, draw1 } of vectors) {
    const { decide } = evaluatorOf(
      [0, 1].map((more) => decision(`d${more}`, `rollout(${(draw1 + more) / 100})`, { salt })),
    );
    expect([id, decide('d0', { userId: id }).value, decide('d1', { userId: id }).value]).toEqual([
      id,
      false,
      true,
    ]);
  }
});

test('without an id, rollout is unknown under not too, unless it takes everyone', () => {
  const { decide } = evaluatorOf([
    decision('some', 'rollout(50) or not rollout(50)'),
    decision('all', 'rollout(100)'),
  ]);
  expect([decide('some', {}).value, decide('all', {}).value]).toEqual([false, true]);
});

test("a decision that uses another keeps its own lets, and sees the other's off value", () => {
  const { decide } = evaluatorOf([
    decision('limit', 'let x = n * 10\nx'),
    decision('off', '1', { rules: null, offValue: 7 }),
    decision('d', 'let x = n + 1\n[x, decision("limit"), x, decision("off")]'),
  ]);
  expect(decide('d', { n: 2 }).value).toEqual([3, 20, 3, 7]);
  expect(decide('off', {}, 0)).toMatchObject({ value: 7, reason: 'DISABLED' });
});

test('a loop, or a use of something that is not there, is an error', () => {
  const { decide } = evaluatorOf([
    decision('a', 'decision("b")'),
    decision('b', 'decision("a")'),
    decision('c', 'not segment("gone")'),
  ]);
  expect(['a', 'b', 'c'].map((key) => decide(key, {}).code)).toEqual([
    'PARSE_ERROR',
    'PARSE_ERROR',
    'PARSE_ERROR',
  ]);
});

describe.each([0, 50])('after %i other branches', (count) => {
  const others = Array.from({ length: count }, (_, at) => `if n == ${at} then "x" else `).join('');
  const evaluatorFor = (text: string, changes = {}) =>
    evaluatorOf([decision('d', others + text)], { experiments: [experiment(changes)] });

  test('experiment yields one exposure, and none when traced', () => {
    const { decide, evaluate } = evaluatorFor(
      'if experiment("checkout") == "Buy now" then experiment("checkout") else "no"',
    );
    expect(decide('d', inBold)).toEqual({
      value: 'Buy now',
      variant: 'bold',
      reason: 'SPLIT',
      version: 1,
      exposures: [exposure],
    });
    expect(evaluate('d', inBold, null, { trace: true }).answer).toMatchObject({
      reason: 'SPLIT',
      exposures: [],
    });
  });

  test('the control is exposed too when the condition that read it fails', () => {
    const { decide } = evaluatorFor('if experiment("checkout") == "Buy now" and vip then "yes" else "no"');
    expect(decide('d', inControl)).toMatchObject({ value: 'no', exposures: [{ variant: 'control' }] });
  });

  test.each([{ vip: false }, {}])('with %j an experiment behind "vip and" yields no exposure', (context) => {
    const { decide } = evaluatorFor('if vip and experiment("checkout") == "Buy now" then "yes" else "no"');
    expect(decide('d', { ...inBold, ...context })).toMatchObject({
      value: 'no',
      reason: 'DEFAULT',
      exposures: [],
    });
  });

  test('nor does a let that is not read', () => {
    const rules =
      `let copy = experiment("checkout")\n${others}if vip and copy == "Buy" then 1 else if vip and copy == "x" then 2 else 3`.replaceAll(
        'then "x"',
        'then 0',
      );
    expect(
      evaluatorOf([decision('d', rules)], { experiments: [experiment()] }).decide('d', inBold),
    ).toMatchObject({ value: 3, exposures: [] });
  });

  test('enrolled yields none, and is false outside the traffic or while paused', () => {
    const answerOf = (changes) =>
      evaluatorFor('if enrolled("checkout") then "in" else "out"', changes).decide('d', inBold);
    expect(answerOf({})).toMatchObject({
      value: 'in',
      variant: null,
      reason: 'TARGETING_MATCH',
      exposures: [],
    });
    expect([answerOf({ allocations: [] }).value, answerOf({ status: 'paused' }).value]).toEqual([
      'out',
      'out',
    ]);
  });
});

test('an audience enrols only those for whom it is true', () => {
  const { decide } = evaluatorOf([], {
    experiments: [experiment({ audience: conditionOf('segment("abroad")') })],
    segments: [segment('abroad', 'country != "FR"')],
  });
  expect(decide('checkout', { ...inBold, country: 'DE' }).exposures).toEqual([exposure]);
  for (const country of ['FR', undefined]) {
    expect(decide('checkout', { ...inBold, country })).toMatchObject({
      value: 'Buy',
      variant: null,
      reason: 'DEFAULT',
      exposures: [],
    });
  }
});

test('without a required input, or with a profile that is too old, the answer is an error', () => {
  const changes = { required: ['country', 'profile.score'].map(conditionOf), maxProfileAge: 60 };
  const { evaluate } = evaluatorOf([decision('d', '"ok"', changes)]);
  const codeOf = (context, profile) =>
    evaluate('d', { userId: 'u', ...context }, 'no', { profile, now: 100_000 }).answer.code;
  expect(codeOf({ country: 'FR' }, profileOf({ score: 0 }, 40_000))).toBeUndefined();
  expect(codeOf({ country: 'FR' }, profileOf({ score: 0 }, 39_999))).toBe('PROFILE_STALE');
  expect(codeOf({}, profileOf({ score: 0 }, 40_000))).toBe('INVALID_CONTEXT');
  expect(codeOf({ country: 'FR', profile: { score: 1 } }, profileOf({}, 40_000))).toBe('INVALID_CONTEXT');
});

test('what needs a profile, a list or an audit, however indirectly, is never answered locally', () => {
  const decisions = [
    decision('profile', 'true or segment("rich")'),
    decision('list', 'segment("uploaded")'),
    decision('audited', 'true', { audited: true }),
    decision('indirect', 'enrolled("checkout")'),
  ];
  const { decide, evaluate, keys } = evaluatorOf(decisions, {
    segments: [segment('rich', 'profile.income > 1'), segment('uploaded', null)],
    experiments: [experiment({ audience: conditionOf('decision("profile")') })],
  });
  expect(keys.map((key) => decide(key, inBold).code)).toEqual(new Array(5).fill('REMOTE_ONLY'));
  const inList = (key, id) => key === 'uploaded' && id === '42';
  expect([42, 43].map((userId) => evaluate('list', { userId }, null, { inList }).answer.value)).toEqual([
    true,
    false,
  ]);
  const profile = () => {
    throw new Error('timed out');
  };
  expect(evaluate('profile', inBold, false, { profile }).answer).toMatchObject({
    value: false,
    code: 'PROFILE_UNAVAILABLE',
  });
});

test('a trace is told in words, with what it used beneath each branch', () => {
  const many = Array.from({ length: 20 }, (_, at) => `if n == ${at} then 0 else `).join('');
  const decisions = [
    decision(
      'd',
      `${many}if seats > 9 then 1 else if segment("adult") and enrolled("checkout") then 2 else 3`,
    ),
  ];
  const { evaluate } = evaluatorOf(decisions, {
    segments: [segment('adult', 'age >= 18')],
    experiments: [experiment()],
  });
  expect(
    explainOutcome({ decisions }, 'd', evaluate('d', { n: -1, seats: '10' }, null, { trace: true })),
  ).toEqual([
    'The answer is 3 (DEFAULT).',
    'Branches 1 to 20 do not match.',
    'Branch 21 is unknown, so it does not match: seats > 9',
    '  seats: ">" cannot work with text and number.',
    'Branch 22 is unknown, so it does not match: segment("adult") and enrolled("checkout")',
    '  Segment adult: unknown.',
    '    age is missing.',
    'No branch matched, so the last else applies.',
    'It read:',
    '  n = -1',
    '  seats = "10"',
  ]);
});

import type { Definition } from './definition.js';
import { stated } from './options.js';

export interface Issue {
  path: (string | number)[];
  message: string;
}

/** The options that each design cannot be combined with. */
const clashes = {
  holdout: ['sticky', 'bandit', 'layer', 'heldOutBy', 'switchback', 'ramp', 'pauseOnHarm'],
  switchback: ['sticky', 'bandit', 'layer', 'heldOutBy'],
} as const;

export function* designIssues(definition: Definition): Generator<Issue> {
  const options = stated(definition);
  for (const design of ['holdout', 'switchback'] as const) {
    for (const option of clashes[design]) {
      if (design in options && option in options)
        yield { path: [option], message: `A ${design} cannot have ${option}. Remove one of the two` };
    }
  }
  if (definition.holdout) yield* holdoutIssues(definition);
  if (definition.bandit) yield* banditIssues(definition);
  const { switchback } = definition;
  if (switchback && switchback.washoutMinutes >= switchback.blockMinutes) {
    yield { path: ['switchback', 'washoutMinutes'], message: 'Make the washout shorter than a block' };
  }
}

function* banditIssues({ bandit, goals, variants }: Definition): Generator<Issue> {
  if (goals.length === 0) yield { path: ['bandit'], message: 'A bandit follows the first goal. Give it one' };
  if ((bandit?.floor ?? 0) * variants.length >= 100) {
    yield {
      path: ['bandit', 'floor'],
      message: 'These floors leave nothing to move. Give less than an even share',
    };
  }
}

function* holdoutIssues({ variants, control, traffic, status }: Definition): Generator<Issue> {
  if (variants.length !== 2 || variants[0]?.key !== control || variants[1]?.weight === 0) {
    yield {
      path: ['variants'],
      message:
        'Give a holdout two variants with weights above 0: first the control, which is held out, then the rest',
    };
  }
  if (traffic !== 100) {
    yield {
      path: ['traffic'],
      message: "Leave a holdout's traffic at 100. Its control's weight says how many are held out",
    };
  }
  if (status === 'paused') {
    yield { path: ['status'], message: 'A holdout cannot pause. Stop it to release its units' };
  }
}

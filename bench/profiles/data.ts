import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { seededRandom } from '../../src/core/random.js';
import { userIdOf } from '../ingest/traffic.js';

export interface Person {
  userId: string;
  credit_score: number;
  income: number;
  verified: boolean;
  zip: string;
  plan: string;
}

export function personOf(seed: number, number: number): Person {
  const random = seededRandom(seed * 2 ** 25 + number);
  const below = (bound: number): number => Math.floor(random() * bound);
  return {
    userId: userIdOf(number),
    credit_score: 300 + below(551),
    income: below(20_000_000) / 100,
    verified: below(10) < 7,
    zip: String(below(100_000)).padStart(5, '0'),
    plan: ['free', 'pro', 'team'][below(3)]!,
  };
}

export function writePeople(file: string, seed: number, count: number): Promise<void> {
  function* lines(): Generator<string> {
    yield `${Object.keys(personOf(seed, 0)).join()}\n`;
    for (let first = 0; first < count; first += 1000) {
      const people = Array.from({ length: Math.min(1000, count - first) }, (_, at) =>
        personOf(seed, first + at),
      );
      yield people.map((person) => `${Object.values(person).join()}\n`).join('');
    }
  }
  return pipeline(lines(), createWriteStream(file));
}

function offerRules(source: string): string {
  return `
    let score = ${source}credit_score
    if not has(country) or country not in ["CN", "SG"] then "none"
    else if score >= 700 and enrolled("loan-copy") then experiment("loan-copy")
    else if score >= 600 and ${source}verified then "plus"
    else "basic"`;
}

/** The same rules twice: one reads the profile, and the other the request. */
export const manifest = {
  metrics: [
    { key: 'bought', kind: 'conversion', event: 'purchase' },
    { key: 'revenue', kind: 'sum', event: 'purchase', value: 'properties.amount' },
  ],
  experiments: [
    {
      key: 'loan-copy',
      status: 'running',
      variants: [
        { key: 'control', value: 'gold' },
        { key: 'warm', value: 'gold-warm' },
      ],
      goals: ['bought', 'revenue'],
    },
  ],
  decisions: [
    { key: 'from-profile', rules: offerRules('profile.') },
    { key: 'from-request', rules: offerRules('') },
  ],
};

export function requestOf({ userId, credit_score, verified }: Person): object {
  return { context: { userId, country: 'SG', credit_score, verified }, fallback: 'unavailable' };
}

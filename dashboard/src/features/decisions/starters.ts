import type { Table } from './decisions';

export const starters = {
  flag: { label: 'A flag', description: 'True or false, for a share of your users.' },
  rules: { label: 'Rules', description: 'If this, then that. Fill in a form, or write them as text.' },
  table: { label: 'A table', description: 'A row for each case, as in a spreadsheet.' },
  file: { label: 'A file', description: 'A table as CSV, or the JSON of json-rules-engine.' },
};

export const flagRules = (percent: number): string => `if rollout(${percent}) then true\nelse false\n`;

export const starterRules = 'if country == "DE" then "local"\nelse "standard"\n';

export const starterTable: Table = {
  hit: 'first',
  inputs: ['country', 'plan'],
  outputs: ['result'],
  rows: [{ when: ['DE', 'pro'], then: ['local'] }],
  otherwise: ['standard'],
};

import type { Expression } from '../../core/query/expression.js';
import type { ExposureDataset } from '../../core/query/model.js';
import type { Question } from '../../core/query/question.js';
import { columnsNamed, select, top } from '../../core/query/relation.js';
import { segmentPaths } from './attributes.js';

type Entry = [name: string, value: string];

const SAMPLE = 1000;
const MOST_NAMES = 50;
const FEW_VALUES = 20;
const DEEPEST = 3;

/** These describe the exposure or single out a person, and divide no units into groups. */
const unsuited = /^(experiment_\w+|variation_\w+|library\..*|run|allocation|unit_id|userAgent|ip|email)$/;

const shortNames = new Map([...segmentPaths].map(([name, path]) => [path, name]));

function scalarsOf(node: unknown, path: string[] = []): Entry[] {
  if (node === null || node === undefined || node === '' || Array.isArray(node)) return [];
  if (typeof node !== 'object') return [[path.join('.'), JSON.stringify(node)]];
  if (path.length === DEEPEST) return [];
  return Object.entries(node).flatMap(([name, inner]) => scalarsOf(inner, [...path, name]));
}

function attributesIn(properties: unknown, context: unknown): Map<string, string> {
  const parse = (json: unknown): Record<string, unknown> =>
    typeof json === 'string' ? (JSON.parse(json) as Record<string, unknown>) : {};
  const { attributes, ...own } = parse(properties);
  const { traits, ...surroundings } = parse(context);
  const entries = [surroundings, traits, own, attributes].flatMap((each) => scalarsOf(each));
  return new Map(entries.map(([name, value]) => [shortNames.get(name) ?? name, value]));
}

/** The attributes of the newest exposures, the most often sent first. One that seldom repeats a value is an id. */
export function attributeNamesOf(exposures: ExposureDataset, where: Expression[]): Question<string[]> {
  return {
    plan: select({
      from: exposures.source,
      where,
      columns: { ...columnsNamed(['properties', 'context']), arrival: exposures.position },
      ...top(SAMPLE, 'arrival'),
    }),
    read: (rows) => {
      const seen = new Map<string, string[]>();
      for (const { properties, context } of rows) {
        for (const [name, value] of attributesIn(properties, context)) {
          if (seen.has(name)) seen.get(name)!.push(value);
          else if (name !== '' && !unsuited.test(name)) seen.set(name, [value]);
        }
      }
      return [...seen]
        .filter(([, values]) => new Set(values).size <= Math.max(FEW_VALUES, values.length / 4))
        .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || (a < b ? -1 : 1))
        .slice(0, MOST_NAMES)
        .map(([name]) => name);
    },
  };
}

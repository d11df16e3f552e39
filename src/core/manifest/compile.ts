import type { Config } from '#evaluator';
import { blankContent, withEdit } from '../decision/content.js';
import { exampleFaults, runExamples } from '../decision/examples.js';
import { review } from '../decision/review.js';
import { compileExperiment } from '../experiment/compile.js';
import { withDefaults } from '../experiment/definition.js';
import { revise } from '../experiment/life-cycle.js';
import { Book } from '../rulebook/book.js';
import { configOf } from '../rulebook/config.js';
import { type Compiled, listingOf, nameOf, switched } from '../rulebook/listing.js';
import { compileSegment } from '../segment/compile.js';
import { about, invalidInput, refuseFaults } from '../validate.js';
import type { DecisionEntry, ExperimentEntry, Manifest } from './schema.js';
import { type Step, stepsOf } from './steps.js';

function experimentOf(
  { salt, run, allocations, layerSlots, ...input }: ExperimentEntry,
  book: Book,
): Compiled {
  if (!salt)
    throw invalidInput([{ path: ['salt'], message: 'Give a salt, or use a file from "liftgate export"' }]);
  const definition = withDefaults(input, { salt, status: 'draft' });
  // The compiled form holds no times.
  return compileExperiment(
    revise(undefined, { definition, run, allocations, layerSlots, book, now: new Date(0).toISOString() }),
    book,
  );
}

function decisionOf(entry: DecisionEntry, book: Book, done: ReadonlyMap<string, Compiled>): Compiled {
  const { key } = entry;
  const content = withEdit(blankContent, entry);
  const { config, faults } = review({
    key,
    version: 1,
    content,
    scope: book.scopeFor(content.unit, content.required),
  });
  refuseFaults(faults);
  const compiled = { kind: 'decision', config: config! } as const;
  const used = book.usedBy(listingOf(compiled)).map((reference) => done.get(nameOf(reference))!);
  refuseFaults(exampleFaults(content, runExamples(configOf([compiled, ...used]), key, content, undefined)));
  return compiled;
}

/** What an empty environment would serve once the manifest was applied to it. */
export function compileManifest(manifest: Manifest, timeZone: string): Config {
  const declared = manifest.attributes.map(({ key, type }) => [key, { type, source: 'declared' }] as const);
  const book = new Book([], new Map(declared), timeZone);
  const done = new Map<string, Compiled>();
  const served: Compiled[] = [];

  function compile({ kind, entry }: Step): Compiled {
    if (kind === 'segment') return compileSegment(entry, 1, book);
    return kind === 'experiment' ? experimentOf(entry, book) : decisionOf(entry, book, done);
  }

  for (const step of stepsOf(manifest)) {
    try {
      const compiled = compile(step);
      book.put(listingOf(compiled));
      done.set(nameOf(step), compiled);
      served.push(switched(compiled, step.kind !== 'decision' || step.entry.enabled !== false));
    } catch (error) {
      throw about(nameOf(step), `${step.kind}s.${step.at}`, error);
    }
  }
  book.checkWhole();
  const sensitive = manifest.attributes.filter((attribute) => attribute.sensitive).map(({ key }) => key);
  return configOf(served, sensitive);
}

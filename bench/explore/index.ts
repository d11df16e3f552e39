import { startServer } from '../../test/support/server.js';
import { type Contender, type Measurement, peakBytesOf, progress, type Workload } from '../harness.js';
import { MEMORY } from '../results/data.js';
import { type Answer, isSame } from './answers.js';
import { rawAnswers } from './baseline.js';
import { Board, EVENTS_PER_SECOND } from './board.js';
import { EVENTS } from './data.js';
import { kinds, type Question, questionsOf } from './questions.js';
import { accelerate, answersTo, stock } from './shop.js';

const TRAINING = 200;
const QUESTIONS = 500;

function quantile(values: readonly number[], level: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(level * values.length) - 1] ?? NaN;
}

function alone(title: string, unit: string, figure: number, peakBytes?: number): Measurement {
  return { title, unit, better: 'lower', liftgate: { name: 'Liftgate', figure, peakBytes }, peers: [] };
}

function compared(
  questions: readonly Question[],
  ours: readonly Answer[],
  theirs: readonly Answer[],
): Measurement[] {
  return [undefined, ...kinds].flatMap((kind) => {
    const sides = [ours, theirs].map((answers) =>
      answers
        .filter((_, at) => !kind || questions[at]!.kind === kind)
        .map(({ milliseconds }) => milliseconds),
    );
    const measured = (what: string, figureOf: (times: number[]) => number): Measurement => {
      const [liftgate, peer] = ['Liftgate, over HTTP', 'SQL on raw DuckDB'].map((name, at) => ({
        name,
        figure: figureOf(sides[at]!),
      })) as [Contender, Contender];
      return {
        title: `${kind ?? 'All'} queries, ${what}`,
        unit: 'ms',
        better: 'lower',
        liftgate,
        peers: [peer],
      };
    };
    const quick = measured(
      'answered within 1 s',
      (times) => (100 * times.filter((time) => time < 1000).length) / times.length,
    );
    return [
      { ...measured('median', (times) => quantile(times, 0.5)), ...(!kind && { target: 10 }) },
      { ...quick, unit: '%', better: 'higher' },
      measured('slowest', (times) => quantile(times, 1)),
    ];
  });
}

/** Its usual size is already the largest that a benchmark can afford, so a scale of 10 is that size, and 1 a tenth of it. */
export const run: Workload = async ({ seed, scale }) => {
  const shop = { events: Math.round((EVENTS * scale) / 10), seed, end: Date.now() };
  const questions = questionsOf(shop, seed * 2, QUESTIONS);
  const server = await startServer({ variables: MEMORY });
  try {
    progress(`storing ${shop.events.toLocaleString('en')} events`);
    const project = await server.project();
    await stock(server, project, shop);
    const board = new Board(server, project);
    await board.create();

    progress('training the planner on other queries');
    await board.load();
    await answersTo(server, project, questionsOf(shop, seed * 2 + 1, TRAINING));
    const start = performance.now();
    await accelerate(server, project);
    const building = (performance.now() - start) / 1000;

    progress('timing queries');
    const ours = await answersTo(server, project, questions);
    for (const [at, { milliseconds }] of ours.entries())
      if (milliseconds >= 1000) progress(`${Math.round(milliseconds)} ms: ${questions[at]!.pipeline}`);
    const peakBytes = peakBytesOf(server.process.pid);
    await server.stop();
    const theirs = await rawAnswers(server.folder, questions);
    const wrong = questions.find((_, at) => !isSame(ours[at]!.rows, theirs[at]!.rows));
    if (wrong) throw new Error(`The answers differ: ${wrong.pipeline}`);

    progress('timing a board');
    await server.start();
    const { tileTimes, delays } = await board.underIngest(shop);
    return [
      ...compared(questions, ours, theirs),
      alone('Choosing and building the roll-ups', 's', building, peakBytes),
      alone(
        `A tile of a board of eight beside ${EVENTS_PER_SECOND} events/s, p95`,
        'ms',
        quantile(tileTimes, 0.95),
      ),
      alone('From sending an event to seeing it on that board, slowest', 'ms', quantile(delays, 1)),
    ];
  } finally {
    await server.remove();
  }
};

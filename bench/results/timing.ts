import type { Figures } from '../figures.js';
import { median } from '../harness.js';

export interface Timing {
  /** Milliseconds for the first request of a fresh process, which reads its data from the file. */
  cold: number;
  /** The median of the requests after it. Each computes everything again. */
  warm: number;
  /** The control first. */
  answer: Figures[];
  peakBytes?: number;
}

export async function timeOf(repeats: number, compute: () => Promise<Figures[]>): Promise<Timing> {
  const times: number[] = [];
  let answer: Figures[] = [];
  for (let round = 0; round <= repeats; round++) {
    const start = performance.now();
    answer = await compute();
    times.push(performance.now() - start);
  }
  const [cold = NaN, ...later] = times;
  return { cold, warm: median(later), answer };
}

import type { Needs, Outcome } from '#evaluator';
import { type Kept, keeperOf } from '../../core/log/inputs.js';
import { type Sample, shapeOf } from '../../core/log/sample.js';

/** Turns calls of one decision, as it is served now, into samples. */
export class Recorder {
  /** A `Shape`, as JSON. */
  readonly shape: string;
  private readonly keep: (call: Kept) => Kept;
  private readonly showsValue: boolean;

  constructor(
    readonly environmentId: number,
    readonly key: string,
    needs: Needs,
    sensitive: readonly string[],
  ) {
    const shape = shapeOf(needs, sensitive);
    this.shape = JSON.stringify(shape);
    this.keep = keeperOf(shape.inputs, shape.units);
    this.showsValue = shape.masked.length === 0;
  }

  sample(call: Kept, { answer: { value, version, reason, code }, branches }: Outcome): string {
    const shown = this.showsValue && reason !== 'ERROR' ? value : undefined;
    return JSON.stringify({
      ...this.keep(call),
      version: version!,
      value: shown,
      reason,
      code,
      branches,
    } satisfies Sample);
  }
}

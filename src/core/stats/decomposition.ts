/** A measure of some rows in two periods. A rate has the weight that it is divided by, and a total has none. */
export interface Movement {
  readonly before: number | null;
  readonly after: number | null;
  readonly weights?: readonly [before: number, after: number] | undefined;
}

export interface Effect {
  /** Its part of the whole's change. */
  readonly effect: number;
  /** The part of that which comes from a rate's rows having become a larger or smaller share of all. */
  readonly mix: number;
  /** How much of the effect it would not have had by moving as the whole did. */
  readonly excess: number;
}

function beyond(effect: number, expected: number): number {
  return Math.max(0, Math.min(Math.abs(effect), Math.sign(effect) * (effect - expected)));
}

/** A rate's change is split into rate and mix as by Kitagawa, with the mix measured from the whole's mean rate. */
export function effectOf(part: Movement, whole: Movement): Effect {
  const [before, after] = [whole.before ?? 0, whole.after ?? 0];
  if (!part.weights || !whole.weights) {
    const effect = (part.after ?? 0) - (part.before ?? 0);
    const expected = before === 0 ? 0 : ((after - before) * (part.before ?? 0)) / before;
    return { effect, mix: 0, excess: beyond(effect, expected) };
  }
  const [first, second] = [part.weights[0] / whole.weights[0] || 0, part.weights[1] / whole.weights[1] || 0];
  const [from, to] = [part.before ?? part.after ?? 0, part.after ?? part.before ?? 0];
  const mix = (second - first) * ((from + to) / 2 - (before + after) / 2);
  const effect = ((first + second) / 2) * (to - from) + mix;
  return { effect, mix, excess: beyond(effect, ((first + second) / 2) * (after - before)) };
}

/** Whether the parts make up the whole in both periods. Counts of users who are in several parts do not, nor do medians. */
export function addsUp(parts: readonly Movement[], whole: Movement): boolean {
  const sums = ({ before, after, weights = [1, 1] }: Movement): number[] => [
    (before ?? 0) * weights[0],
    (after ?? 0) * weights[1],
    ...(whole.weights ? weights : []),
  ];
  const each = parts.map(sums);
  return sums(whole).every((total, at) => {
    const size = each.reduce((sum, part) => sum + Math.abs(part[at]!), 0);
    return Math.abs(each.reduce((sum, part) => sum + part[at]!, 0) - total) <= size * 1e-9;
  });
}

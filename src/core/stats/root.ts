/**
 * Where a decreasing function crosses 0, or the end of the range that is nearest to doing so. Regula falsi
 * (Illinois), which halves the range until it has a finite value on both sides.
 */
export function rootOf(decreasing: (at: number) => number, low: number, high: number): number {
  let above = Infinity;
  let below = -Infinity;
  let previous = 0;
  let at = low;
  for (let step = 0; step < 200; step++) {
    const share = above / (above - below);
    at = low + (high - low) * (share > 0 && share < 1 ? share : 0.5);
    if (at <= low || at >= high) break;
    const value = decreasing(at);
    if (value > 0) {
      if (previous > 0) below /= 2;
      low = at;
      above = value;
    } else {
      if (previous < 0) above /= 2;
      high = at;
      below = value;
    }
    if (Math.abs(value) < 1e-10) break;
    previous = value;
  }
  return at;
}

type Scale = readonly (readonly [unit: string, size: number])[];

function scaled(amount: number, scale: Scale): string {
  const [unit, size] = scale.findLast(([, least]) => amount >= least) ?? scale[0]!;
  return `${(amount / size).toLocaleString('en-US', { maximumSignificantDigits: 3 })} ${unit}`;
}

export function formatBytes(bytes: number): string {
  return scaled(bytes, [
    ['kB', 1e3],
    ['MB', 1e6],
    ['GB', 1e9],
  ]);
}

export function formatDuration(milliseconds: number): string {
  return scaled(milliseconds, [
    ['ms', 1],
    ['s', 1000],
    ['min', 60_000],
    ['h', 3_600_000],
  ]);
}

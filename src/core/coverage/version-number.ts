import type { Expression } from '#evaluator';

const BASE = 100_000;

/** A number that sorts as this constant version does, if it is a release. */
export function versionNumber(node: Expression): number | undefined {
  const text = node.op === 'semver' && node.args[0]!.op === 'value' ? node.args[0].value : undefined;
  if (typeof text !== 'string' || !/^v?\d{1,5}(\.\d{1,5}){0,2}$/i.test(text)) return undefined;
  const [major = 0, minor = 0, patch = 0] = text.replace(/^v/i, '').split('.').map(Number);
  return (major * BASE + minor) * BASE + patch;
}

export function versionText(number: number): string {
  return [number / BASE ** 2, (number / BASE) % BASE, number % BASE].map(Math.floor).join('.');
}

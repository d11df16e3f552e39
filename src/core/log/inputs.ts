import { z } from 'zod';
import {
  type Context,
  type Given,
  type Needs,
  type Path,
  pathText,
  type Profile,
  stepInto,
} from '#evaluator';

/** An attribute that an answer may depend on. */
export interface Input {
  /** As a rule writes it. */
  attribute: string;
  /** Whose profile holds it, or null for the context. */
  unit: string | null;
  path: Path;
}

/** By unit. Null where the unit has no id or no profile, and absent where the lookup failed. */
export type Profiles = Readonly<Record<string, Profile | null>>;

/** What is kept of one call's context and profiles. */
export interface Kept {
  context: Context;
  profiles: Profiles;
}

export const inputValuesSchema = z
  .array(
    z
      .object({ attribute: z.string(), value: z.unknown().describe('Null if missing.'), masked: z.boolean() })
      .meta({ id: 'InputValue' }),
  )
  .describe('The attributes that the rules could read.');

export type InputValues = z.output<typeof inputValuesSchema>;

/** Whether `inner` is the attribute `outer` or a part of it. */
export function isWithin(inner: string, outer: string): boolean {
  return inner.startsWith(outer) && ['.', '[', undefined].includes(inner[outer.length]);
}

export function covers(outer: Input, inner: Input): boolean {
  return outer.unit === inner.unit && isWithin(inner.attribute, outer.attribute);
}

/** An object that holds a sensitive attribute is as sensitive as a part of one. */
export function isSensitive({ attribute }: Input, sensitive: readonly string[]): boolean {
  return sensitive.some((other) => isWithin(attribute, other) || isWithin(other, attribute));
}

export function inputsOf({ context, profile }: Needs): Input[] {
  return [
    ...context.map((path) => ({ attribute: pathText('context', path), unit: null, path })),
    ...profile.map(({ unit, path }) => ({ attribute: pathText('profile', path), unit, path })),
  ];
}

function valueAt(source: Context | undefined, path: Path): unknown {
  return path.reduce<unknown>(stepInto, source);
}

type Holder = Record<string | number, unknown>;

function pick(source: Context, paths: readonly Path[]): Context {
  const picked = Object.create(null) as Holder;
  for (const path of paths) {
    const value = valueAt(source, path);
    if (value === null) continue;
    let holder = picked;
    for (let at = 1; at < path.length; at++) {
      holder = (holder[path[at - 1]!] ??= typeof path[at] === 'number' ? [] : Object.create(null)) as Holder;
    }
    holder[path.at(-1)!] = value;
  }
  return picked;
}

/** Makes the function that copies these inputs, and nothing else, out of a call. */
export function keeperOf(inputs: readonly Input[], units: readonly string[]): (call: Kept) => Kept {
  const outermost = inputs.filter(
    (input) => !inputs.some((other) => other !== input && covers(other, input)),
  );
  const pathsOf = (unit: string | null): Path[] =>
    outermost.filter((input) => input.unit === unit).map(({ path }) => path);
  const inContext = pathsOf(null);
  const inProfiles = units.map((unit) => ({ unit, paths: pathsOf(unit) }));
  return ({ context, profiles }) => ({
    context: pick(context, inContext),
    profiles: Object.fromEntries(
      inProfiles
        .filter(({ unit }) => Object.hasOwn(profiles, unit))
        .map(({ unit, paths }) => {
          const profile = profiles[unit];
          return [
            unit,
            profile ? { attributes: pick(profile.attributes, paths), updatedAt: profile.updatedAt } : null,
          ];
        }),
    ),
  });
}

export function lookUpIn(profiles: Profiles): Given['profile'] {
  return (unit) => {
    if (!Object.hasOwn(profiles, unit)) throw new Error('The lookup failed.');
    return profiles[unit] ?? undefined;
  };
}

export function valuesOf(
  { context, profiles }: Kept,
  inputs: readonly Input[],
  masked: readonly Input[] = [],
): InputValues {
  return [
    ...inputs.map(({ attribute, unit, path }) => ({
      attribute,
      value: valueAt(unit === null ? context : profiles[unit]?.attributes, path),
      masked: false,
    })),
    ...masked.map(({ attribute }) => ({ attribute, value: null, masked: true })),
  ];
}

import { Injectable } from '@nestjs/common';
import { type Context, type Profile, unitId } from '#evaluator';
import { Profiles } from '../profiles/index.js';
import { type KeyGrant, KeyRing } from '../team/index.js';

/** What one request found out, by unit. */
export interface Lookup {
  profiles: Record<string, Profile | null>;
  /** The units whose ids came with a client key and without a valid signature. */
  unsigned?: string[];
}

/** Looks up the profiles of the units that a context names, as far as the caller may. */
@Injectable()
export class ProfileReader {
  constructor(
    private readonly keys: KeyRing,
    private readonly profiles: Profiles,
  ) {}

  /** Never rejects. */
  async read({ environmentId, kind }: KeyGrant, context: Context, units: Iterable<string>): Promise<Lookup> {
    const lookup: Lookup = { profiles: {} };
    const wanted: { unit: string; id: string }[] = [];
    for (const unit of units) {
      const id = unitId(context[unit]);
      if (id === undefined) lookup.profiles[unit] = null;
      else if (
        kind === 'server' ||
        this.keys.isSigned(environmentId, `${unit}:${id}`, context[`${unit}Signature`])
      ) {
        wanted.push({ unit, id });
      } else (lookup.unsigned ??= []).push(unit);
    }
    if (wanted.length === 0) return lookup;
    try {
      const found = await this.profiles.lookUp(environmentId, wanted);
      wanted.forEach(({ unit }, at) => (lookup.profiles[unit] = found[at] ?? null));
    } catch {
      // The units stay absent, which makes the answers that need them errors.
    }
    return lookup;
  }
}

import { allocationOf, positionIn } from './assignment.js';
import { saltSeed } from './bucketing.js';
import type { AllocationConfig, ExperimentConfig } from './config.js';
import { hashText } from './murmur3.js';
import type { Assigned } from './rules/run.js';

/** What a new unit is given: by the present weights first, then by those that answers in flight may still hold. */
export function drawsOf(config: ExperimentConfig, unit: string, now: number): Assigned[] {
  const hash = hashText(unit, saltSeed(config.salt));
  const layerSeed = config.layer && saltSeed(config.layer.salt);
  const replaced = (config.sticky?.replaced ?? []).filter(({ until }) => now < until);
  return [config, ...replaced].flatMap(({ allocations }: { allocations: AllocationConfig[] }) => {
    const allocation = allocationOf(allocations, layerSeed, unit, hash);
    if (!allocation) return [];
    return { variant: config.variants[positionIn(allocation, hash)]!.key, allocation: allocation.id };
  });
}

import { Injectable } from '@nestjs/common';
import { reweigh } from '../../core/experiment/allocations.js';
import type { Observed } from '../../core/query/experiment/tally.js';
import { listOf } from '../../core/report/figures.js';
import type { Report } from '../../core/report/schema.js';
import { nextWeights } from '../../core/steering/bandit.js';
import { Adjustments } from './adjustments.js';
import type { Member } from './fleet.js';

@Injectable()
export class Bandits {
  constructor(private readonly adjustments: Adjustments) {}

  async update(member: Member, observed: Observed, running: Report): Promise<void> {
    const { experiment } = member;
    const weights = nextWeights(experiment, observed, running, Date.now());
    if (!weights) return;
    const shares = experiment.variants.map(({ key }, at) => `${key} ${weights[at]}%`);
    await this.adjustments.make(member, {
      action: 'reweighted',
      reason: `New units are now split ${listOf(shares)}.`,
      amend: (run, now) => reweigh(run, weights, now),
    });
  }
}

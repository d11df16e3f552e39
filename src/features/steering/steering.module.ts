import { Module } from '@nestjs/common';
import { ExperimentsModule } from '../experiments/index.js';
import { RulebookModule } from '../rulebook/index.js';
import { TeamModule } from '../team/index.js';
import { Adjustments } from './adjustments.js';
import { Fleet } from './fleet.js';
import { Ramps } from './ramps.js';

@Module({
  imports: [TeamModule, RulebookModule, ExperimentsModule],
  providers: [Adjustments, Fleet, Ramps],
})
export class SteeringModule {}

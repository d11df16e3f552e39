import { Module } from '@nestjs/common';
import { DatasetsModule } from '../datasets/index.js';
import { AccelerationController } from './acceleration.controller.js';
import { Accelerator } from './accelerator.js';
import { Compactor } from './compactor.js';
import { Extents } from './extents.js';
import { Folder } from './folder.js';
import { Overview } from './overview.js';
import { Planner } from './planner.js';
import { RollupFile } from './rollup-file.js';
import { Shelf } from './shelf.js';
import { Surveyor } from './surveyor.js';
import { Upkeep } from './upkeep.js';
import { Workload } from './workload.js';

@Module({
  imports: [DatasetsModule],
  controllers: [AccelerationController],
  providers: [
    Accelerator,
    Compactor,
    Extents,
    Folder,
    Overview,
    Planner,
    RollupFile,
    Shelf,
    Surveyor,
    Upkeep,
    Workload,
  ],
  exports: [Accelerator],
})
export class AccelerationModule {}

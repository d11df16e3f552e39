import { Module } from '@nestjs/common';
import { Accelerator } from './accelerator.js';

@Module({ providers: [Accelerator], exports: [Accelerator] })
export class AccelerationModule {}

import { Module } from '@nestjs/common';
import { Datasets } from './datasets.js';

@Module({ providers: [Datasets], exports: [Datasets] })
export class DatasetsModule {}

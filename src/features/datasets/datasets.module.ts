import { Module } from '@nestjs/common';
import { Datasets } from './datasets.js';
import { Watermarks } from './watermarks.js';

@Module({ providers: [Datasets, Watermarks], exports: [Datasets, Watermarks] })
export class DatasetsModule {}

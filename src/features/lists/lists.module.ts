import { Module } from '@nestjs/common';
import { ImportsModule } from '../imports/index.js';
import { Lists } from './lists.js';

@Module({ imports: [ImportsModule], providers: [Lists], exports: [Lists] })
export class ListsModule {}

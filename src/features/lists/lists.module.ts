import { Module } from '@nestjs/common';
import { Lists } from './lists.js';

@Module({ providers: [Lists], exports: [Lists] })
export class ListsModule {}

import { Module } from '@nestjs/common';
import { Assignments } from './assignments.js';

@Module({ providers: [Assignments], exports: [Assignments] })
export class AssignmentsModule {}

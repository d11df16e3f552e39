import { Module } from '@nestjs/common';
import { ProfilesModule } from '../profiles/index.js';
import { TeamModule } from '../team/index.js';
import { AttributesController } from './attributes.controller.js';
import { Attributes } from './attributes.js';
import { Rulebook } from './rulebook.js';
import { TypingsController } from './typings.controller.js';
import { VocabularyController } from './vocabulary.controller.js';

@Module({
  imports: [TeamModule, ProfilesModule],
  controllers: [TypingsController, AttributesController, VocabularyController],
  providers: [Attributes, Rulebook],
  exports: [Attributes, Rulebook],
})
export class RulebookModule {}

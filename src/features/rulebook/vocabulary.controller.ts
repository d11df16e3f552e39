import { Controller, Get } from '@nestjs/common';
import { type Vocabulary, vocabularyOf, vocabularySchema } from '../../core/rulebook/vocabulary.js';
import { Returns } from '../../infra/http/returns.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../team/index.js';
import { Rulebook } from './rulebook.js';

@Controller(`${ENVIRONMENT_PATH}/vocabulary`)
export class VocabularyController {
  constructor(private readonly rulebook: Rulebook) {}

  @Get()
  @Needs('read')
  @Returns('List the attributes, segments, decisions and experiments that a rule can name', vocabularySchema)
  async get(@InEnvironment() environment: Environment): Promise<Vocabulary> {
    return vocabularyOf((await this.rulebook.read(environment)).book.scopeFor('userId'));
  }
}

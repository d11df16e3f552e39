import { Body, Controller, Param, Post } from '@nestjs/common';
import { type Explanation, explanationSchema } from '../../core/decision/explanation.js';
import { type Table, tableSchema } from '../../core/table/definition.js';
import { tableToCsv } from '../../core/table/index.js';
import { Returns } from '../../infra/http/returns.js';
import { Workers } from '../../infra/workers/workers.js';
import { type Environment, ENVIRONMENT_PATH, InEnvironment, Needs } from '../team/index.js';
import type convert from './conversion-worker.js';
import { Workbench } from './workbench.js';
import {
  type Check,
  checkSchema,
  type Conversion,
  conversionSchema,
  type Converted,
  convertedSchema,
  type Csv,
  csvSchema,
  type Proposal,
  proposalSchema,
  type TrialRequest,
  trialSchema,
} from './workbench.schemas.js';

@Controller(ENVIRONMENT_PATH)
export class WorkbenchController {
  constructor(
    private readonly workbench: Workbench,
    private readonly workers: Workers,
  ) {}

  @Post('decisions/:key/check')
  @Needs('read')
  @Returns('Find all that is wrong or doubtful in a change, and run its examples', checkSchema)
  check(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: proposalSchema }) body: Proposal,
  ): Promise<Check> {
    return this.workbench.check(environment, key, body);
  }

  @Post('decisions/:key/try')
  @Needs('configure')
  @Returns('Answer one situation with a trace, logging nothing', explanationSchema)
  try(
    @InEnvironment() environment: Environment,
    @Param('key') key: string,
    @Body({ schema: trialSchema }) body: TrialRequest,
  ): Promise<Explanation> {
    return this.workbench.try(environment, key, body);
  }

  @Post('rule-files/read')
  @Needs('read')
  @Returns("Turn a CSV table or json-rules-engine rules into a decision's content", convertedSchema)
  read(@Body({ schema: conversionSchema }) body: Conversion): Promise<Converted> {
    return this.workers.run<typeof convert>(new URL('conversion-worker.js', import.meta.url), body);
  }

  @Post('rule-files/csv')
  @Needs('read')
  @Returns('Write a table as CSV', csvSchema)
  csv(@Body({ schema: tableSchema }) body: Table): Csv {
    return { csv: tableToCsv(body) };
  }
}

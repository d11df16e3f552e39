import { Body, Controller, Post } from '@nestjs/common';
import {
  reportFromSummary,
  type SummaryNumbers,
  summaryNumbersSchema,
} from '../../core/report/from-summary.js';
import { type Report, reportSchema } from '../../core/report/schema.js';
import { Returns } from '../../infra/http/returns.js';
import { Needs } from '../team/index.js';

@Controller('statistics')
export class SummaryController {
  @Post('summary')
  @Needs('read')
  @Returns('The report on a finished experiment, from its totals alone. Nothing is stored.', reportSchema)
  report(@Body({ schema: summaryNumbersSchema }) numbers: SummaryNumbers): Report {
    return reportFromSummary(numbers);
  }
}

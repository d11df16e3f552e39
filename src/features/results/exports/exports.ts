import { Injectable, type StreamableFile } from '@nestjs/common';
import { analyzeCommand } from '../../../core/export/command.js';
import { headerOf, layoutOf } from '../../../core/export/layout.js';
import { notesOf } from '../../../core/export/notes.js';
import { unitRowsOf } from '../../../core/export/unit-rows.js';
import { tallyOf } from '../../../core/query/experiment/tally.js';
import { shownSql } from '../../../core/query/shown-sql.js';
import { reportCsv } from '../../../core/report/csv.js';
import { reportHtml } from '../../../core/report/html/page.js';
import { csvText } from '../../../core/table/csv-text.js';
import { Settings } from '../../../infra/config/settings.js';
import { spool } from '../../../infra/files/spool.js';
import { download } from '../../../infra/http/download.js';
import { Datasets } from '../../datasets/index.js';
import type { Environment } from '../../team/index.js';
import { Breakdowns } from '../breakdowns/breakdowns.js';
import { Results } from '../results.js';
import type { RunQuery } from '../results.schemas.js';
import { Studies } from '../studies.js';
import type { ReportQuery, Workings } from './exports.schemas.js';
import { idCell } from './id-cell.js';

const nameOf = (key: string, run: number): string => `${key}-run-${run}`;

@Injectable()
export class Exports {
  constructor(
    private readonly settings: Settings,
    private readonly studies: Studies,
    private readonly results: Results,
    private readonly breakdowns: Breakdowns,
    private readonly datasets: Datasets,
  ) {}

  async report(
    environment: Environment,
    key: string,
    { run, by }: ReportQuery,
    format: 'csv' | 'html',
  ): Promise<StreamableFile> {
    const result = await this.results.of(environment, key, { run });
    const { number } = result.run;
    const breakdowns = by
      ? [await this.breakdowns.of(await this.studies.ofRun(environment, key, number), by)]
      : [];
    const text =
      format === 'csv'
        ? reportCsv(result, breakdowns)
        : reportHtml(result, { title: key, notes: notesOf(result), breakdowns });
    return download(nameOf(key, number), format, text);
  }

  async workings(environment: Environment, key: string, query: RunQuery): Promise<Workings> {
    const study = await this.studies.ofRun(environment, key, query.run);
    const { run } = study;
    const result = await this.results.of(environment, key, { run: run.number });
    const file = `${nameOf(key, run.number)}-units.csv`;
    const { mode } = (result.later ?? result).regime;
    return {
      run: run.number,
      sql: shownSql(tallyOf(study).plan),
      file,
      command: study.metrics.length > 0 ? analyzeCommand(file, run, layoutOf(study), mode) : null,
    };
  }

  async units(environment: Environment, key: string, query: RunQuery): Promise<StreamableFile> {
    const study = await this.studies.ofRun(environment, key, query.run);
    const file = await spool(this.settings.dataFolder, (write) => {
      write(csvText([headerOf(layoutOf(study))]));
      return this.datasets.scan<[string, string]>(unitRowsOf(study), (rows) =>
        write(rows.map(([id, rest]) => `${idCell(id)}${rest}\r\n`).join('')),
      );
    });
    return download(`${nameOf(key, study.run.number)}-units`, 'csv', file);
  }
}

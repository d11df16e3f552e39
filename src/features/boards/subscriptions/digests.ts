import { Injectable } from '@nestjs/common';
import { digestOf, type DigestTile } from '../../../core/board/digest.js';
import { csvRows } from '../../../core/pipeline/csv.js';
import type { Table } from '../../../core/pipeline/table.js';
import { Refusal } from '../../../core/refusal.js';
import { countOf } from '../../../core/report/figures.js';
import { csvText } from '../../../core/table/csv-text.js';
import type { Mail } from '../../../infra/mail/mailer.js';
import type { Answer } from '../../explore/index.js';
import { withheld } from '../links/withheld.js';
import { type Sight, Tiles } from '../tiles.js';

export interface Digest {
  mail: Mail;
  /** For the team: why tiles are missing from it. */
  problems: string[];
}

function csvOf({ columns, rows }: Answer): string {
  return csvText([columns.map(({ name }) => name)]) + csvRows({ columns, rows } as Table);
}

@Injectable()
export class Digests {
  constructor(private readonly tiles: Tiles) {}

  /** A tile that fails for good is named as missing. A failure that may pass is thrown. */
  async of(sight: Sight): Promise<Digest> {
    const sections: DigestTile[] = [];
    const attachments: Mail['attachments'] = [];
    const problems: string[] = [];
    for (const { key, title } of sight.board.tiles) {
      try {
        const answer = await this.tiles.run(sight, key, { filters: {} });
        const cut = answer.truncated
          ? [`The attachment is cut after the first ${countOf(answer.rows.length, 'row')}.`]
          : [];
        sections.push({ ...answer, title, notices: [...answer.notices, ...cut] });
        attachments.push({ filename: `${key}${answer.truncated ? '-cut' : ''}.csv`, content: csvOf(answer) });
      } catch (error) {
        if (!(error instanceof Refusal) || error.kind === 'unavailable') throw error;
        sections.push({ title, columns: [], rows: [], notices: [withheld(error).message] });
        problems.push(`"${title}" was left out: ${error.message}`);
      }
    }
    const { timeZone } = sight.scope.environment.project;
    return { mail: { ...digestOf(sight.board.name, sections, new Date(), timeZone), attachments }, problems };
  }
}

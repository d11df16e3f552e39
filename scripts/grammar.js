import { readFileSync } from 'node:fs';
import { buildParserFile } from '@lezer/generator';

const folder = 'src/core/language/syntax';

/** The source of the rule language's parser, by file. */
export function parserFiles() {
  const fileName = `${folder}/rules.grammar`;
  const { parser, terms } = buildParserFile(readFileSync(fileName, 'utf8'), { fileName, typeScript: true });
  return { [`${folder}/parser.gen.ts`]: parser, [`${folder}/terms.gen.ts`]: terms };
}

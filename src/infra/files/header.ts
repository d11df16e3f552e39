import { type DataFile, explained, fileRefusal, textOf } from './data-file.js';
import { positionsOf } from './names.js';
import { parseRecords } from './records.js';
import { unpadded } from './spellings.js';

export interface Header {
  names: string[];
  delimiter: string;
  line: number;
}

export const delimiters = [',', '\t', ';', '|'];
const searchedLines = 100;

export async function firstLines(file: DataFile): Promise<string> {
  let text = '';
  try {
    for await (const more of textOf(file)) {
      text += more;
      if (text.length > 2 ** 21 || text.split('\n', searchedLines + 1).length > searchedLines) break;
    }
  } catch (error) {
    throw explained(file.name, error);
  }
  return text.split('\n', searchedLines).join('\n');
}

/**
 * The header is the row that holds most of the wanted names under any separator, which passes over titles and
 * comments. Among equals it is the first with the most words, so that a wrong name still lists the right ones.
 */
export async function findHeader(file: DataFile, wanted: readonly string[]): Promise<Header> {
  const text = await firstLines(file);
  let best: (Header & { score: number }) | undefined;
  for (const delimiter of delimiters.filter((each) => each === ',' || text.includes(each))) {
    for (const { cells, line } of parseRecords(text, delimiter, 1, true).records) {
      const names = cells.map(unpadded);
      const found = wanted.filter((name) => positionsOf(names, name).length > 0).length;
      const words = names.filter((name) => /\p{L}/u.test(name)).length;
      const score = found + words / (words + 1);
      if (score > (best?.score ?? 0)) best = { names, delimiter, line, score };
      if (best && found === wanted.length) return best;
    }
  }
  if (best?.names[0]?.startsWith('{"')) {
    throw fileRefusal(
      file.name,
      'This looks like JSON Lines under some other text. Delete what is not JSON.',
    );
  }
  if (best) return best;
  throw fileRefusal(
    file.name,
    text.trim() ? 'It has no header. Add a first line that names the columns.' : 'It is empty.',
  );
}

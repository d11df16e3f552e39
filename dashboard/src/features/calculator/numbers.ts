import type { Sent } from '../../api/client';
import { record, text } from '../../shell/search';

export const figures = {
  units: 'Units',
  conversions: 'Conversions',
  mean: 'Mean',
  deviation: 'Standard deviation',
  weight: 'Planned weight',
};

export type Figure = keyof typeof figures;

/** A variant as it is typed. The first is the control. */
export type Line = Partial<Record<Figure | 'key', string>>;

export interface Numbers {
  kind?: 'mean';
  better?: 'lower';
  uneven?: true;
  variants: Line[];
}

type Summary = Sent<'SummaryController_report'>;

export const MOST_VARIANTS = 20;

/** Reads the variants from a URL. */
export function linesIn(raw: unknown): Line[] | undefined {
  if (!Array.isArray(raw) || raw.length < 2) return undefined;
  const fields = ['key', ...Object.keys(figures)];
  return raw
    .slice(0, MOST_VARIANTS)
    .map((line) => Object.fromEntries(fields.map((field) => [field, text(record(line)?.[field])])));
}

export function nameOf(line: Line, at: number): string {
  return line.key?.trim() || (at === 0 ? 'control' : String.fromCharCode(65 + at));
}

export function figuresOf({ kind, uneven }: Numbers): Figure[] {
  const measured: Figure[] = kind === 'mean' ? ['mean', 'deviation'] : ['conversions'];
  return ['units', ...measured, ...(uneven ? (['weight'] as const) : [])];
}

/** Commas may only group thousands, so that 12,5 is never read as 125. */
function read(typed = ''): number | undefined {
  const written = typed.trim().replace('−', '-');
  return /^[-+]?(([1-9]\d{0,2}([,\s]\d{3})+|\d+)(\.\d*)?|\.\d+)$/.test(written)
    ? Number(written.replace(/[,\s]/g, ''))
    : undefined;
}

export function faultOf(figure: Figure, typed = ''): string | undefined {
  if (typed.trim() === '') return undefined;
  const number = read(typed);
  if (figure === 'units' || figure === 'conversions')
    return Number.isInteger(number) && !/[-−.]/.test(typed) ? undefined : 'Give a count, such as 1200';
  return number === undefined ? 'Give a number, such as 12.5' : undefined;
}

/** Undefined until every figure is there. */
export function summaryOf(numbers: Numbers): Summary | undefined {
  const needed = figuresOf(numbers);
  const isWhole = (line: Line): boolean =>
    needed.every((figure) => line[figure]?.trim() && !faultOf(figure, line[figure]));
  if (!numbers.variants.every(isWhole)) return undefined;
  return {
    direction: numbers.better ? 'decrease' : 'increase',
    variants: numbers.variants.map((line, at) => ({
      key: nameOf(line, at),
      units: 0,
      ...Object.fromEntries(needed.map((figure) => [figure, read(line[figure])])),
    })),
  };
}

export type DecimalMark = 'point' | 'comma';

/** A number's value under each decimal mark, which is NaN where the text rules that mark out. */
export interface Readings extends Record<DecimalMark, number> {
  /** Its currency or percent sign, if any. */
  symbol: string;
}

const symbol = String.raw`%|[A-Z]{0,2}\p{Sc}|[A-Z]{3}|kr\.?|zł|Kč|元|円`;
const layout = new RegExp(
  String.raw`^(?<before>[+-]?) ?(?<prefix>${symbol})? ?(?<inner>[+-]?)(?<digits>[.,]?\d(?:[\d.,' ]*[\d.,])?)` +
    String.raw`(?<exponent>[eE][+-]?\d+)? ?(?<suffix>${symbol})?(?<after>-?)$`,
  'u',
);
const plain = /^-?\d+$/;
const withPoint = /^(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3}|[1-9]\d{0,2}([ ']\d{3})+)(\.\d*)?$/;

function valueWithPoint(digits: string, exponent: number): number {
  return withPoint.test(digits) ? Number(`${digits.replace(/[, ']/g, '')}e${exponent}`) : NaN;
}

/** Reads a number as a spreadsheet shows it: `1,234.5`, `1.234,5 €`, `($12)`, `12%`. Null if it is none. */
export function readNumber(cell: string): Readings | null {
  if (plain.test(cell)) return { point: Number(cell), comma: Number(cell), symbol: '' };
  const text = cell.normalize('NFKC').replace(/[−–]/g, '-').replaceAll('’', "'");
  const parts = layout.exec(text.replace(/^([^\d(]*)\((.*)\)$/, '-$1$2'))?.groups;
  if (!parts) return null;
  const {
    before = '',
    prefix = '',
    inner = '',
    digits = '',
    exponent = 'e0',
    suffix = '',
    after = '',
  } = parts;
  const sign = before + inner + after;
  if (sign.length > 1 || (prefix && suffix)) return null;
  const power = Number(exponent.slice(1)) - (prefix + suffix === '%' ? 2 : 0);
  const factor = sign === '-' ? -1 : 1;
  const point = factor * valueWithPoint(digits, power);
  const comma =
    factor *
    valueWithPoint(
      digits.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')),
      power,
    );
  return Number.isNaN(point) && Number.isNaN(comma) ? null : { point, comma, symbol: prefix + suffix };
}

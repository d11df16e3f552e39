import type { Diagnostic } from './diagnostic.js';
import { limits } from './limits.js';

export interface Span {
  from: number;
  to: number;
}

type Finding = Omit<Diagnostic, 'line' | 'column'>;

export const lineBreak = /\r\n?|\n/g;

/** Gathers what is wrong with one text. */
export class Findings {
  private readonly errors: Finding[] = [];
  private readonly warnings: Finding[] = [];
  private readonly muted: Span[] = [];
  private starts: number[] | undefined;

  constructor(readonly text: string) {}

  get hasErrors(): boolean {
    return this.errors.length > 0;
  }

  /** No further error would be shown, so none is worth working out. */
  get isFull(): boolean {
    return this.errors.length >= limits.diagnostics;
  }

  has(code: string): boolean {
    return this.errors.some((error) => error.code === code);
  }

  error(span: Span, code: string, message: string, replacement?: string): void {
    this.add(this.errors, 'error', span, code, message, replacement);
  }

  warn(span: Span, code: string, message: string, replacement?: string): void {
    this.add(this.warnings, 'warning', span, code, message, replacement);
  }

  /** Whatever else is found on a line that does not parse is a guess. */
  muteLine(offset: number): void {
    const line = this.lineOf(offset);
    this.muted.push({ from: this.starts![line]!, to: (this.starts![line + 1] ?? Infinity) - 1 });
  }

  /** For a message: the text of a span, on one line and cut short. */
  quote({ from, to }: Span): string {
    const text = this.text.slice(from, Math.min(to, from + 200)).replace(/\s+/g, ' ');
    return text.length > 60 ? `${text.slice(0, 57).replace(/\p{Surrogate}$/u, '')}...` : text;
  }

  list(): Diagnostic[] {
    return [...this.errors, ...this.warnings]
      .slice(0, limits.diagnostics)
      .sort((a, b) => a.from - b.from)
      .map((finding) => {
        const line = this.lineOf(finding.from);
        const start = line === 0 && this.text.startsWith('\ufeff') ? 1 : this.starts![line]!;
        return { ...finding, line: line + 1, column: Math.max(finding.from - start, 0) + 1 };
      });
  }

  private add(
    list: Finding[],
    severity: Finding['severity'],
    { from, to }: Span,
    code: string,
    message: string,
    replacement: string | undefined,
  ): void {
    if (list.length >= limits.diagnostics) return;
    if (this.muted.some((line) => from <= line.to && to >= line.from)) return;
    list.push({
      severity,
      code,
      message: message.replace(/\s+/g, ' '),
      from,
      to,
      ...(replacement !== undefined && { replacement }),
    });
  }

  private lineOf(offset: number): number {
    this.starts ??= [0, ...Array.from(this.text.matchAll(lineBreak), (end) => end.index + end[0].length)];
    return this.starts.findLastIndex((start) => start <= offset);
  }
}

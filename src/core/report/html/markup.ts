import escapeHtml from 'escape-html';

export interface Markup {
  readonly source: string;
}

type Part = string | number | Markup | readonly Markup[];

function sourceOf(part: Part): string {
  if (typeof part !== 'object') return escapeHtml(String(part));
  return 'source' in part ? part.source : part.map(sourceOf).join('');
}

/** A template in which everything but other markup is escaped. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return { source: String.raw({ raw: literals }, ...parts.map(sourceOf)) };
}

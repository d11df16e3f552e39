import { plainModel } from '../../dataset/derive.js';
import type { Model } from '../../dataset/model.js';
import { column, type Expression } from '../../query/expression.js';
import type { Relation } from '../../query/relation.js';
import { operandsOf, rewrite } from '../../query/rewrite.js';
import type { World } from '../rows.js';

/** One use of a dataset in a query. Until the joins are laid out, a column names its source by `id`. */
export interface Source {
  readonly id: string;
  readonly model: Model;
  readonly joined?: {
    readonly parent: Source;
    readonly near: Expression;
    readonly far: Expression;
    /** Whether a row of the parent may match several. */
    readonly many: boolean;
  };
  /** By the join's name. */
  readonly children: Map<string, Source>;
}

/** All that the stages of one query share. */
export class Planning {
  readonly notices = new Set<string>();
  /** Each part of a dataset's definition that has been read, with its text. */
  readonly definitions = new Set<string>();
  private readonly sources: Source[] = [];
  private readonly read = new WeakMap<Expression, ReadonlySet<Source>>();

  constructor(readonly world: World) {}

  add(model: Model, joinOf?: (source: Source) => Source['joined']): Source {
    const source: Source = { id: String(this.sources.length), model, children: new Map() };
    this.sources.push(source);
    return Object.assign(source, { joined: joinOf?.(source) });
  }

  sourcesOf(node: Expression): ReadonlySet<Source> {
    if (!this.read.has(node)) {
      const own = node.kind === 'column' && node.of !== undefined ? [this.sources[Number(node.of)]!] : [];
      this.read.set(
        node,
        new Set([...own, ...operandsOf(node).flatMap((part) => [...this.sourcesOf(part)])]),
      );
    }
    return this.read.get(node)!;
  }

  readsOnly(source: Source, ...nodes: readonly Expression[]): boolean {
    return nodes.every((node) => [...this.sourcesOf(node)].every((each) => each === source));
  }

  /** The sources that the expressions read, and those that they are reached through. */
  reachOf(nodes: readonly Expression[]): Set<Source> {
    const reach = new Set(nodes.flatMap((node) => [...this.sourcesOf(node)]));
    for (const { joined } of reach) {
      if (joined) for (const source of [joined.parent, ...this.sourcesOf(joined.near)]) reach.add(source);
    }
    return reach;
  }
}

export function readFrom(source: Source, stored: Expression): Expression {
  return rewrite(stored, (part) => (part.kind === 'column' ? column(part.name, source.id) : undefined));
}

/** Undoes `readFrom`. */
export function asStored(node: Expression): Expression {
  return rewrite(node, (part) => (part.kind === 'column' ? column(part.name) : undefined));
}

export function rowIdOf(source: Source): Expression {
  return readFrom(source, source.model.store.rowId);
}

/** The source, its parent and so on. */
export function ancestryOf(source: Source): Source[] {
  return source.joined ? [source, ...ancestryOf(source.joined.parent)] : [source];
}

/** A plan's rows as a dataset with no name and no fields. */
export function modelOver(source: Relation, rowId: Expression): Model {
  return plainModel('', { id: '', source, scope: [], columns: new Map(), rowId }, { lineage: [] });
}

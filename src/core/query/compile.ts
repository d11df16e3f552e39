import type { Dialect, Parameter } from './dialect.js';
import type { Expression, Value } from './expression.js';
import type { Relation, Select } from './relation.js';

export interface Query {
  sql: string;
  parameters: Parameter[];
}

const lineWidth = 100;

/** One read-only SELECT. Values are bound, never written into the text. */
export function compile(plan: Relation, dialect: Dialect): Query {
  return new Compiler(dialect).statement(plan);
}

function nested(query: string): string {
  return `(\n  ${query.replaceAll('\n', '\n  ')}\n)`;
}

/** On the keyword's line if they fit, and otherwise one a line. */
function clause(keyword: string, items: readonly string[], separator: string): string {
  const line = `${keyword} ${items.join(`${separator} `)}`;
  return line.length <= lineWidth ? line : `${keyword}\n  ${items.join(`${separator}\n  `)}`;
}

class Compiler {
  private readonly parameters: Parameter[] = [];
  /** Equal values share a parameter, so that the engine sees equal expressions and computes them once. */
  private readonly placeholders = new Map<string, string>();
  /** The name of each shared query. */
  private readonly definitions = new Map<string, string>();
  private readonly named = new Map<Relation, string>();

  constructor(private readonly dialect: Dialect) {}

  statement(plan: Relation): Query {
    const body = this.query(plan);
    const { quote, shared } = this.dialect;
    const definitions = [...this.definitions].map(([query, name]) => shared(quote(name), query));
    const prelude = definitions.length > 0 ? `WITH ${definitions.join(',\n')}\n` : '';
    return { sql: prelude + body, parameters: this.parameters };
  }

  private query(node: Relation): string {
    switch (node.kind) {
      case 'select':
        return this.select(node);
      case 'union':
        return node.parts.map((part) => nested(this.query(part))).join(`\n${this.dialect.union}\n`);
      case 'need':
        return this.query(node.raw);
      case 'single':
        return 'SELECT 1';
      case 'table':
      case 'shared':
        return `SELECT * FROM ${this.source(node)}`;
    }
  }

  private source(node: Relation): string {
    if (node.kind !== 'table' && node.kind !== 'shared') return nested(this.query(node));
    const { quote } = this.dialect;
    if (node.kind === 'table') return (node.catalog ? `${quote(node.catalog)}.` : '') + quote(node.name);
    const name = this.named.get(node) ?? this.define(node.name, nested(this.query(node.relation)));
    this.named.set(node, name);
    return quote(name);
  }

  /** Equal queries share a definition, and unequal ones that ask for the same name are numbered. */
  private define(wanted: string, query: string): string {
    const taken = [...this.definitions.values()].includes(wanted);
    const name = this.definitions.get(query) ?? (taken ? wanted + this.definitions.size : wanted);
    this.definitions.set(query, name);
    return name;
  }

  private select(clauses: Select): string {
    const { from, as = 'source', join, where = [], groups = {}, columns, order = [], limit } = clauses;
    const { quote } = this.dialect;
    const outputs = Object.entries({ ...groups, ...columns });
    const positions = Object.keys(groups).map((_, index) => index + 1);
    return [
      clause(
        'SELECT',
        outputs.map(([name, node]) => this.output(name, node)),
        ',',
      ),
      `FROM ${this.source(from)} AS ${quote(as)}`,
      join &&
        `${join.type.toUpperCase()} JOIN ${this.source(join.relation)} AS ${quote(join.as)} ON ${this.expression(join.on)}`,
      where.length > 0 &&
        clause(
          'WHERE',
          where.map((node) => this.expression(node)),
          ' AND',
        ),
      positions.length > 0 && `GROUP BY ${positions.join(', ')}`,
      order.length > 0 &&
        clause(
          'ORDER BY',
          order.map(({ by, descending }) => `${this.expression(by)}${descending ? ' DESC' : ''} NULLS LAST`),
          ',',
        ),
      limit !== undefined && `LIMIT ${this.bind(limit)}`,
    ]
      .filter(Boolean)
      .join('\n');
  }

  private output(name: string, node: Expression): string {
    const [sql, alias] = [this.expression(node), this.dialect.quote(name)];
    return sql === alias ? sql : `${sql} AS ${alias}`;
  }

  private expression(node: Expression): string {
    const { quote, calls, propertyPath } = this.dialect;
    switch (node.kind) {
      case 'column':
        return node.of === undefined ? quote(node.name) : `${quote(node.of)}.${quote(node.name)}`;
      case 'value':
        return this.bind(node.value);
      case 'call':
        return calls[node.name](...node.operands.map((operand) => this.expression(operand)));
      case 'choice': {
        const branches = node.branches.map(
          ([condition, result]) => `WHEN ${this.expression(condition)} THEN ${this.expression(result)}`,
        );
        return `CASE ${branches.join(' ')} ELSE ${this.expression(node.otherwise)} END`;
      }
      case 'property':
      case 'element':
        return this.dialect[node.kind](this.expression(node.document), this.bind(propertyPath(node.path)));
      case 'properties':
      case 'elements':
        return this.dialect[node.kind](
          this.expression(node.document),
          node.paths.map((path) => this.bind(propertyPath(path))),
        );
      case 'running': {
        const partition = node.partition.map((key) => this.expression(key)).join(', ');
        const frame = `ORDER BY ${this.expression(node.order)} ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW`;
        return `${calls.sum(this.expression(node.sum))} OVER (PARTITION BY ${partition} ${frame})`;
      }
    }
  }

  private bind(value: Value): string {
    if (value === null) return 'NULL';
    const identity = `${typeof value} ${JSON.stringify(value)}`;
    const known = this.placeholders.get(identity);
    if (known !== undefined) return known;
    const { sql, bound } = this.dialect.parameter(value, this.parameters.length + 1);
    this.parameters.push(bound);
    this.placeholders.set(identity, sql);
    return sql;
  }
}

import { type Expression, pathText } from '#evaluator';
import type { Findings, Span } from '../../language/findings.js';
import { functions } from '../../language/functions.js';
import { Lowering, isPart } from '../../language/syntax/lower.js';
import type { Syntax } from '../../language/syntax/read.js';
import { CALLED, type Call, type Formula, type Named } from '../stages.js';

/** The whole text that each formula's expression was read from, and where its parts stand in it. */
export const origins = new WeakMap<Expression, { source: string; spans: ReadonlyMap<Expression, Span> }>();

/** Every field is a path of the context here, `profile.plan` and an event's `context.locale` too. */
class FormulaLowering extends Lowering {
  readonly calls: Call[] = [];

  constructor(private readonly reader: FormulaReader) {
    super(reader.findings, { units: new Set(), timeZone: reader.timeZone });
  }

  protected override build(node: Syntax): Expression | undefined {
    const { findings } = this;
    const [first, ...rest] = node.children.filter(isPart);
    const name = findings.quote(first ?? node);
    if (node.name === 'Name' && (name === 'profile' || name === 'context'))
      return { op: 'context', path: [name] };
    if (node.name === 'Named')
      return void findings.error(node.children[1]!, 'wrong-operator', 'Write "==" in place of "=".', '==');
    const isAggregate = /^(min|max)$/.test(name) && rest.filter((each) => each.name !== 'Named').length < 2;
    if (node.name === 'Call' && (isAggregate || !Object.hasOwn(functions, name)))
      return { op: 'context', path: [CALLED, this.calls.push(this.reader.call(node)) - 1] };

    const built = super.build(node);
    if (first?.name !== 'Name' || name !== 'context' || built?.op !== 'context') return built;
    // As in rules, context["Order ID"] and context.if stand for fields whose names cannot be written bare.
    const path = built.path.slice(1);
    return node.name === 'Index' || pathText('context', path) !== path[0] ? { op: 'context', path } : built;
  }
}

/** Makes formulas and calls of syntax that has parsed. What is wrong with them goes to the findings. */
export class FormulaReader {
  private patternParts = 0;

  constructor(
    readonly findings: Findings,
    readonly timeZone: string,
  ) {}

  formula(node: Syntax): Formula {
    const { from, to } = node;
    const source = this.findings.text;
    const lowering = new FormulaLowering(this);
    const before = (lowering.patternParts = this.patternParts);
    const expression = lowering.lower(node);
    this.patternParts += lowering.patternParts - before;
    origins.set(expression, { source, spans: lowering.spans });
    return { from, to, text: source.slice(from, to), expression, calls: lowering.calls };
  }

  named(nodes: readonly Syntax[]): Named[] {
    const names = new Set<string>();
    return nodes.map((node) => {
      if (node.name !== 'Named') return { formula: this.formula(node) };
      const [label, value] = node.children.filter(isPart) as [Syntax, Syntax];
      const name = this.findings.text.slice(label.from, label.to);
      if (names.has(name))
        this.findings.error(label, 'duplicate-name', `${name} is given twice. Remove or rename one.`);
      names.add(name);
      return { name, formula: this.formula(value) };
    });
  }

  call({ from, children }: Syntax): Call {
    const [callee, ...written] = children.filter((child) => isPart(child) && child.name !== 'By');
    const given = this.named(written);
    return {
      from,
      to: children.find(({ name }) => name === ')')!.to,
      name: this.findings.quote(callee!),
      args: given.flatMap(({ name, formula }) => (name === undefined ? [formula] : [])),
      options: Object.fromEntries(
        given.flatMap(({ name, formula }) => (name === undefined ? [] : [[name, formula] as const])),
      ),
    };
  }
}

import { type Expression, type Json, evaluateExpression, isConstant } from '#evaluator';
import { type Expression as Sql, type Operator, call, choice, is, value } from '../../query/expression.js';
import { Refusal } from '../../refusal.js';
import { printExpression } from '../syntax/print.js';
import { equality, inConstants, inItems, inList, strict } from './comparisons.js';
import { portablePattern } from './pattern.js';
import { timeSql } from './time.js';
import { NULL, type Views, choose, constantViews, firstOf, presenceOf } from './views.js';

/** Where an attribute is in the rows. Undefined if they have no such thing. */
export type Locate = (attribute: Extract<Expression, { path: unknown }>) => Views | undefined;

const MOST_ITEMS = 10_000;
const DECIMAL = '^[+-]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][+-]?[0-9]+)?$';

const arithmetic: Partial<Record<Expression['op'], Operator>> = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '%': 'remainder',
};

function refuse(node: Expression, why = 'cannot be computed in a query'): never {
  throw new Refusal(
    'invalid',
    'not-in-sql',
    `${printExpression(node).slice(0, 200)} ${why}. Write the expression without it.`,
  );
}

export class Translator {
  constructor(private readonly locate: Locate) {}

  views(node: Expression): Views {
    if (isConstant(node)) {
      const constant = evaluateExpression(node) as Json;
      return typeof constant === 'object' && constant !== null ? refuse(node) : constantViews(constant);
    }
    switch (node.op) {
      case 'context':
      case 'profile': {
        const views = this.locate(node) ?? refuse(node, 'is not in these rows');
        if (!('id' in node)) return views;
        const text = views.text && choice([[call('not', is(views.text, '')), views.text]]);
        return { text: firstOf([text, strict('integerText', views.number)]) };
      }
      case 'if':
        return choose(
          node.branches.map(({ when, then }) => [this.truth(when), this.views(then)]),
          this.views(node.otherwise),
        );
      case 'coalesce':
        return choose(
          node.args.map((option) => this.views(option)).map((views) => [presenceOf(views), views]),
          {},
        );
      case 'and':
      case 'or':
        return { boolean: call(node.op, ...node.args.map((part) => this.truth(part))) };
      case 'matches':
        return {
          boolean: strict('matches', this.views(node.text).text, value(portablePattern(node.pattern))),
        };
      case 'time': {
        const { text } = this.views(node.of);
        return { number: text && timeSql(text, node.zone) };
      }
      case 'in':
        return { boolean: this.search(node.args[1]!, node.args[0]!, false) };
      case 'contains':
        return { boolean: this.search(node.args[0]!, node.args[1]!, true) };
      default:
        if (arithmetic[node.op]) return { number: strict('finite', this.unbounded(node)) };
        return 'args' in node
          ? this.operation(
              node,
              node.args.map((argument) => this.views(argument)),
            )
          : refuse(node);
    }
  }

  truth(node: Expression): Sql {
    return this.views(node).boolean ?? NULL;
  }

  /** An overflow stays infinite through all arithmetic but as a divisor, so only divisors and the whole are checked. */
  private unbounded(node: Expression): Sql | undefined {
    const name = arithmetic[node.op];
    if (!name || !('args' in node)) return this.views(node).number;
    const [left, right] = node.args as [Expression, Expression];
    const divides = name === 'divide' || name === 'remainder';
    return strict(name, this.unbounded(left), divides ? this.views(right).number : this.unbounded(right));
  }

  private search(whole: Expression, sought: Expression, mayBeText: boolean): Sql | undefined {
    const item = this.views(sought);
    const constant = isConstant(whole) ? (evaluateExpression(whole) as Json) : null;
    if (Array.isArray(constant)) {
      return constant.length > MOST_ITEMS
        ? refuse(whole, `has more than ${MOST_ITEMS} items`)
        : inConstants(item, constant);
    }
    if (whole.op === 'list')
      return inItems(
        item,
        whole.items.map((each) => this.views(each)),
      );
    const views = this.views(whole);
    return firstOf([mayBeText ? strict('contains', views.text, item.text) : undefined, inList(item, views)]);
  }

  private operation(node: Expression, args: readonly Views[]): Views {
    const [a = {}, b = {}] = args;
    switch (node.op) {
      case 'not':
        return { boolean: strict('not', a.boolean) };
      case 'has':
        return { boolean: presenceOf(a) };
      case '==':
        return { boolean: equality(a, b) };
      case '!=':
        return { boolean: strict('not', equality(a, b)) };
      case '<':
      case '>=':
        return { boolean: strict(node.op === '<' ? 'less' : 'atLeast', a.number, b.number) };
      case '>':
      case '<=':
        return { boolean: strict(node.op === '>' ? 'less' : 'atLeast', b.number, a.number) };
      case 'starts_with':
      case 'ends_with':
        return { boolean: strict(node.op === 'starts_with' ? 'startsWith' : 'endsWith', a.text, b.text) };
      case 'lower':
        return { text: strict('lower', a.text) };
      case 'length':
        return {
          number: strict('toNumber', firstOf([strict('length', a.text), strict('itemCount', a.list)])),
        };
      case 'number': {
        const spelt =
          a.text &&
          choice([[call('matches', a.text, value(DECIMAL)), call('finite', call('toNumber', a.text))]]);
        return { number: firstOf([a.number, spelt]) };
      }
      case 'min':
      case 'max':
        return {
          number: strict(node.op === 'min' ? 'least' : 'greatest', ...args.map(({ number }) => number)),
        };
      case 'floor':
      case 'round':
        return { number: strict(node.op, a.number) };
      case 'negate':
        return { number: strict('subtract', value(0), a.number) };
      case 'days':
        return { number: strict('finite', strict('multiply', a.number, value(86_400_000))) };
      default:
        return refuse(node);
    }
  }
}

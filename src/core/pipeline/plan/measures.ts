import { evaluateExpression, isConstant, type Path, pathText } from '#evaluator';
import { call, column, type Expression } from '../../query/expression.js';
import { type Call, CALLED, type Formula, type Place } from '../stages.js';
import { faultAt } from '../syntax.js';
import type { Binder } from './binder.js';
import { amountOf, type Field } from './field.js';
import { advice } from './names.js';
import { ancestryOf, rowIdOf, type Source } from './source.js';
import { checked, type Lookup, translated } from './translate.js';

export interface Aggregate {
  readonly of: 'count' | 'sum' | 'min' | 'max' | 'distinct' | 'quantile';
  readonly value: Expression | undefined;
  readonly where: Expression | undefined;
  readonly level?: number;
  /** Each combination of these sources' rows counts once, however often a join repeats it. */
  readonly over: readonly Source[];
}

const aggregateNames = ['count', 'sum', 'mean', 'min', 'max', 'distinct', 'median', 'quantile'];

function levelOf(formula: Formula): number {
  const level = isConstant(formula.expression) ? evaluateExpression(formula.expression) : undefined;
  if (typeof level === 'number' && level >= 0 && level <= 1) return level;
  throw faultAt(formula, 'bad-arguments', 'Give a level from 0 to 1, such as 0.95.');
}

function refuseArguments(written: Call): void {
  const { name, args, options } = written;
  if (!aggregateNames.includes(name))
    throw faultAt(written, 'unknown-function', `${name}() is not a measure. ${advice(name, aggregateNames)}`);
  const fits = name === 'count' ? args.length <= 1 : args.length === (name === 'quantile' ? 2 : 1);
  if (fits && Object.keys(options).every((option) => option === 'where')) return;
  const usage = name === 'quantile' ? 'quantile(value, 0.95)' : `${name}(value)`;
  throw faultAt(written, 'bad-arguments', `Write ${usage}. Its only option is where = condition.`);
}

/** Gives measures their meaning, as formulas over the `aggregates` that it collects. The nth is the column `a` + n. */
export class Measures {
  readonly aggregates: Aggregate[] = [];
  private readonly places = new Map<string, number>();

  /** `earlier` are the measures before it in its stage. */
  field(binder: Binder, formula: Formula, earlier: ReadonlyMap<string, Field> = new Map()): Field {
    const lookup: Lookup = (path) =>
      path[0] === CALLED
        ? this.called(binder, formula.calls[Number(path[1])]!)
        : (earlier.get(path.join('.')) ?? this.named(binder, path, formula));
    checked(formula, lookup);
    return { ...translated(formula, lookup, binder.planning.world), role: 'measure' };
  }

  private named(binder: Binder, path: Path, place: Place): Field {
    const [name, ...steps] = path;
    const joined = steps.length > 0 && binder.through(name, place);
    if (joined) return this.named(joined, steps, place);
    const { measures } = binder.source.model;
    const measure = steps.length === 0 && measures.find(({ key }) => key === name);
    if (measure)
      return binder.defined(`measure ${name}`, measure.formula, place, (inner, formula) =>
        this.field(inner, formula),
      );
    const text = pathText('context', path);
    if (binder.source.model.key === '' && !binder.names(String(name)))
      throw faultAt(
        place,
        'not-a-measure',
        `This result has no field ${text}. A dataset's measures need its own rows, so put "measure" before any "limit", grouping or operator.`,
      );
    const choices =
      measures.length > 0
        ? ` ${advice(
            text,
            measures.map(({ key }) => key),
          )}`
        : '';
    throw faultAt(
      place,
      'not-a-measure',
      `${text} is not a measure. For a field, write sum(${text}) or distinct(${text}).${choices}`,
    );
  }

  private called(binder: Binder, written: Call): Field {
    refuseArguments(written);
    const { name, args, options } = written;
    const field = args[0] && binder.field(args[0]);
    const where = options.where && binder.condition(options.where);
    const over = grainOf(binder, field?.sql);
    const total = (of: Aggregate['of'], value: Expression | undefined, level?: number): Expression =>
      this.add({ of, value, where, over, ...(level !== undefined && { level }) });
    if (name === 'count' || !field) {
      const counted = field?.sql ?? (binder.source.joined && rowIdOf(binder.source));
      return { type: 'number', sql: total('count', counted), additive: true };
    }
    if (name === 'distinct') return { type: 'number', sql: total('distinct', field.key ?? field.sql) };
    const isNumeric = field.type === 'number' || field.type === 'any';
    if (name === 'min' || name === 'max')
      return isNumeric
        ? { type: 'number', sql: total(name, amountOf(field)) }
        : { type: field.type, sql: total(name, field.sql) };
    if (!isNumeric && field.type !== 'boolean')
      throw faultAt(args[0]!, 'type-mismatch', `${args[0]!.text} is not a number, so it has no ${name}.`);
    const amount = amountOf(field);
    if (name === 'sum') return { type: 'number', sql: total('sum', amount), additive: true };
    if (name === 'mean')
      return { type: 'number', sql: call('divide', total('sum', amount), total('count', amount)) };
    return { type: 'number', sql: total('quantile', amount, args[1] ? levelOf(args[1]) : 0.5) };
  }

  private add(aggregate: Aggregate): Expression {
    const id = JSON.stringify({ ...aggregate, over: aggregate.over.map((source) => source.id) });
    if (!this.places.has(id)) this.places.set(id, this.aggregates.push(aggregate) - 1);
    return column(`a${this.places.get(id)}`);
  }
}

/** A value belongs to the rows of the dataset in which its fields meet, and of any below that it reads several rows of. */
function grainOf({ planning, source }: Binder, value: Expression | undefined): Source[] {
  const lines = [...(value ? planning.sourcesOf(value) : [])].map(ancestryOf);
  const meeting = lines[0]?.find((each) => lines.every((line) => line.includes(each))) ?? source;
  const below = lines.flatMap((line) => line.slice(0, line.indexOf(meeting)));
  return [meeting, ...new Set(below.filter(({ joined }) => joined!.many))];
}

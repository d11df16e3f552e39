import { type Path, pathText } from '#evaluator';
import { aliasOf } from '../../dataset/derive.js';
import type { Model } from '../../dataset/model.js';
import { call, column, type Expression, when } from '../../query/expression.js';
import { Refusal } from '../../refusal.js';
import { CALLED, type Formula, type Place } from '../stages.js';
import { faultAt, parseFormula } from '../syntax.js';
import { bucketField } from './bucket.js';
import { emptyField, type Field, fieldInside, fieldWhere, lastInstantOf, keyOf, textOf } from './field.js';
import { isHidden } from './masks.js';
import { advice, unknownField } from './names.js';
import { modelOver, type Planning, readFrom, rowIdOf, type Source } from './source.js';
import { checked, type Lookup, translated, translatedCondition } from './translate.js';

const DEEPEST = 20;

export interface Binding {
  /** Filters and joins read what the viewer may not. */
  readonly unmasked?: boolean;
  /** Names that come before the dataset's own. */
  readonly named?: ReadonlyMap<string, Field>;
  /** Whether those are the only names. */
  readonly closed?: boolean;
  /** The definitions that are being read, outermost first. */
  readonly within?: readonly string[];
}

/** Gives formulas their meaning for the rows of one source, and joins what they name. */
export class Binder {
  private readonly known = new Map<string, Field>();

  constructor(
    readonly planning: Planning,
    readonly source: Source,
    private readonly binding: Binding = {},
  ) {}

  field(formula: Formula): Field {
    return translated(formula, this.lookupIn(formula), this.planning.world);
  }

  condition(formula: Formula): Expression {
    return translatedCondition(formula, this.lookupIn(formula), this.planning.world);
  }

  /** Reads a part of the dataset's definition. A fault in it is reported at the place that uses it. */
  defined<Bound>(
    what: string,
    text: string,
    place: Place,
    bind: (binder: Binder, formula: Formula) => Bound,
  ): Bound {
    const { unmasked = false, within = [] } = this.binding;
    const title = `${what} of ${this.source.model.key}`;
    if (within.includes(title) || within.length > DEEPEST)
      throw faultAt(place, 'loop', `The ${title} is defined by itself, or too deeply.`);
    this.planning.definitions.add(`${title}: ${text}`);
    try {
      const binder = new Binder(this.planning, this.source, { unmasked, within: [...within, title] });
      return bind(binder, parseFormula(text, this.planning.world.timeZone));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw faultAt(
        place,
        error.code,
        error.code === 'loop' ? error.message : `In the ${title}: ${error.message}`,
      );
    }
  }

  definedField(what: string, text: string, place: Place): Field {
    return this.defined(what, text, place, (binder, formula) => binder.field(formula));
  }

  time(place: Place): Field | undefined {
    const { time } = this.source.model;
    const field = time === null ? undefined : this.unmasked().definedField('time', time, place);
    if (!field || field.type === 'time' || field.type === 'date') return field;
    throw faultAt(
      place,
      'not-a-time',
      `The time of ${this.source.model.key}, ${time}, is not a time or a date.`,
    );
  }

  /** Whether an earlier stage has given this name to a column. */
  names(name: string): boolean {
    return this.binding.named?.has(name) ?? false;
  }

  /** The binder of the joined dataset of this name, if there is one. */
  through(name: Path[number] | undefined, place: Place): Binder | undefined {
    const join = this.source.model.joins.find((each) => aliasOf(each) === name);
    if (!join || this.binding.closed) return undefined;
    const { children } = this.source;
    if (!children.has(aliasOf(join))) children.set(aliasOf(join), this.joined(join, place));
    const { unmasked = false, within = [] } = this.binding;
    return new Binder(this.planning, children.get(aliasOf(join))!, { unmasked, within });
  }

  private unmasked(source = this.source): Binder {
    return new Binder(this.planning, source, { unmasked: true, within: this.binding.within ?? [] });
  }

  private joined(join: Model['joins'][number], place: Place): Source {
    const { datasets } = this.planning.world;
    const model = datasets.get(join.dataset);
    if (!model) {
      const message = `There is no dataset ${join.dataset} to join. ${advice(join.dataset, [...datasets.keys()])}`;
      throw faultAt(place, 'unknown-dataset', message);
    }
    const near = this.unmasked().definedField(`join ${aliasOf(join)}`, join.field, place);
    return this.planning.add(model, (source) => {
      const far = this.unmasked(source).definedField(`field ${join.matches}`, join.matches, place);
      if (!this.planning.readsOnly(source, far.sql))
        throw faultAt(place, 'bad-join', `${join.matches} must be a field of ${join.dataset} itself.`);
      const keyed = near.key && far.key && { near: near.key, far: far.key };
      const isAlike = near.type === far.type && near.type !== 'any';
      const sides = isAlike ? { near: near.sql, far: far.sql } : { near: textOf(near), far: textOf(far) };
      return { parent: this.source, many: !far.unique, ...(keyed ?? sides) };
    });
  }

  /** Checks the formula first. */
  lookupIn(formula: Formula): Lookup {
    const called = new Map<number, Field>();
    const lookup: Lookup = (path) => {
      if (path[0] !== CALLED) return this.at(path, formula);
      const at = Number(path[1]);
      if (!called.has(at))
        called.set(
          at,
          bucketField(formula.calls[at]!, (inner) => this.field(inner), this.planning),
        );
      return called.get(at)!;
    };
    const warnings = checked(formula, lookup);
    const { world, notices } = this.planning;
    if (!this.binding.within && !world.viewer) for (const warning of warnings) notices.add(warning);
    return lookup;
  }

  at(path: Path, place: Place): Field {
    const id = JSON.stringify(path);
    if (!this.known.has(id)) {
      const field = this.find(path, place);
      const isEmptied =
        !this.binding.unmasked &&
        !this.binding.named?.has(String(path[0])) &&
        isHidden(path, this.source, this.planning.world);
      if (isEmptied) this.planning.notices.add('Some fields are hidden from you, and read as empty.');
      this.known.set(id, isEmptied ? emptyField(field.type) : field);
    }
    return this.known.get(id)!;
  }

  private find(path: Path, place: Place): Field {
    const [name, ...steps] = path;
    const { model } = this.source;
    const { named, closed } = this.binding;
    const own = named?.get(String(name)) ?? (closed ? this.bucketFor(name) : this.own(String(name), place));
    if (own && (steps.length === 0 || own.type === 'any')) return fieldInside(own, steps);
    const joined = steps.length > 0 && this.through(name, place);
    if (joined) return joined.at(steps, place);
    if (own)
      throw faultAt(
        place,
        'unknown-field',
        `${name} has no parts, so ${pathText('context', path)} is nothing.`,
      );
    if (closed)
      throw faultAt(
        place,
        'unknown-field',
        `This result has no field ${name}. ${advice(String(name), [...named!.keys()])}`,
      );
    if (name === 'variant' && steps.length === 1) return this.variant(String(steps[0]), place);
    if (model.joins.some((join) => aliasOf(join) === name))
      throw faultAt(
        place,
        'unknown-field',
        `${name} is a joined dataset. Name one of its fields, as in ${name}.NAME.`,
      );
    if (model.store.rest)
      return fieldInside({ type: 'any', sql: readFrom(this.source, model.store.rest) }, path);
    throw faultAt(place, 'unknown-field', unknownField(path, model, [...(named?.keys() ?? [])]));
  }

  /** After `by day(time)`, the days still answer to `time`. */
  private bucketFor(name: Path[number] | undefined): Field | undefined {
    const [bucket, other] = [...this.binding.named!.values()].filter(({ grain }) => grain);
    const isTime = [...this.planning.world.datasets.values()].some(({ time }) => time === name);
    return isTime && !other ? bucket : undefined;
  }

  private own(name: string, place: Place): Field | undefined {
    const { source } = this;
    const { store, dimensions, key } = source.model;
    const stored = store.columns.get(name);
    const dimension = dimensions.find((each) => each.key === name);
    // A dimension may take the name of the stored field that it is computed from.
    const isOwnName = (stored ?? store.rest) && this.binding.within?.at(-1) === `dimension ${name} of ${key}`;
    if (dimension && !isOwnName) {
      const field = this.definedField(`dimension ${name}`, dimension.formula, place);
      const isComputed = field.sql.kind !== 'column' && !field.inside && !field.unique;
      return source.joined && isComputed ? fieldWhere(call('has', rowIdOf(source)), field) : field;
    }
    if (!stored) return undefined;
    return { ...stored, sql: readFrom(source, stored.sql), key: stored.key && readFrom(source, stored.key) };
  }

  private variant(experiment: string, place: Place): Field {
    const { source, planning } = this;
    const enrolment = planning.world.enrolment(experiment);
    if (!enrolment)
      throw faultAt(place, 'unknown-experiment', `No experiment ${JSON.stringify(experiment)} has run.`);
    const unitField = source.model.units[enrolment.unit];
    if (unitField === undefined) {
      const message = `${experiment} is split by ${enrolment.unit}, which ${source.model.key} does not have. Add it to the dataset's units.`;
      throw faultAt(place, 'unknown-unit', message);
    }
    const name = `variant ${experiment}`;
    if (!source.children.has(name)) {
      const unit = this.unmasked().definedField('unit', unitField, place);
      const near = keyOf(unit);
      const joinOf = ({ id }: Source): Source['joined'] => ({
        parent: source,
        near,
        far: column('key', id),
        many: false,
      });
      source.children.set(name, planning.add(modelOver(enrolment.relation, column('key')), joinOf));
    }
    const { id } = source.children.get(name)!;
    const time = this.time(place);
    const since = time
      ? [call('atLeast', lastInstantOf(time, planning.world.timeZone), column('exposed', id))]
      : [];
    return { type: 'text', sql: when(since, column('variant', id)) };
  }
}

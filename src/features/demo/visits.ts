import { normalDraw } from '../../core/random.js';

export interface Action {
  event: string;
  properties?: object;
  /** From the exposure, and negative for what came before it. By default it follows at once. */
  days?: number;
}

export type Random = () => number;

export type Attributes = Record<'country' | 'device' | 'browser', string>;

/** What a user does around seeing a variant, or null if nothing of the visit is reported. */
export type Visit = (variant: string, random: Random, attributes: Attributes) => Action[] | null;

export function maybe(chance: number, event: string, random: Random): Action[] {
  return random() < chance ? [{ event }] : [];
}

export function repeated(times: number, act: () => Action[]): Action[] {
  return Array.from({ length: times }, act).flat();
}

/** Skewed to the right, as prices and waits are. */
export function around(median: number, spread: number, random: Random): number {
  return median * Math.exp(spread * normalDraw(random));
}

export function maybeOrder(chance: number, random: Random): Action[] {
  return maybe(chance, 'Order Completed', random).map((order) => ({
    ...order,
    properties: {
      order_id: `order-${Math.floor(random() * 1e9)}`,
      amount: Math.round(around(4000, 0.35, random)) / 100,
    },
  }));
}

/** Those who ordered much before the exposure also do after it, which is what variance reduction uses. */
export function habitualOrders(lift: number, random: Random): Action[] {
  const habit = 0.8 * random() ** 2;
  const orders = (chance: number, days: number): Action[] =>
    repeated(5, () => maybeOrder(chance, random)).map((order) => ({ ...order, days: days * random() }));
  return [...orders(habit, -14), ...orders(habit * (1 + lift), 7)];
}

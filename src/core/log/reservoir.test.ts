import { seededRandom } from '../random.js';
import { Reservoir } from './reservoir.js';

function feed(reservoir, calls) {
  for (let call = 0; call < calls; call++) {
    const place = reservoir.admit(true);
    if (place !== undefined) reservoir.put(place, call / calls);
  }
}

test('a burst is kept whole', () => {
  const reservoir = new Reservoir(0);
  feed(reservoir, 10_000);
  expect(reservoir.drain(5000)).toMatchObject({ items: { length: 10_000 }, weight: 1 });
});

test('an hour of heavy traffic leaves two samples a second, evenly drawn, whose weights add up to the calls', () => {
  const reservoir = new Reservoir(0, seededRandom(7));
  feed(reservoir, 20_000);
  reservoir.drain(5000);
  let [samples, calls, early] = [0, 0, 0];
  for (let drain = 2; drain <= 721; drain++) {
    feed(reservoir, 1000);
    const { items, weight } = reservoir.drain(drain * 5000);
    samples += items.length;
    calls += items.length * weight;
    early += items.filter((position) => position < 0.25).length;
  }
  expect([samples, calls]).toEqual([7200, 720_000]);
  // Three standard errors are 0.015.
  expect(Math.abs(early / samples - 0.25)).toBeLessThan(0.015);
});

import { readToken, tokenOf } from './token.js';

const preview = { experiment: 'checkout-button', variant: 'bold.ü' };
const token = tokenOf('secret', 1, preview, 1000);

test('a preview token holds until it expires, for its own environment and secret', () => {
  expect(readToken('secret', 1, token, 999)).toEqual(preview);
  expect(readToken('secret', 1, token, 1000)).toBeNull();
  expect(readToken('secret', 2, token, 0)).toBeNull();
  expect(readToken('other', 1, token, 0)).toBeNull();
});

test('an edited or cut token is refused', () => {
  const [text, signature] = token.split('.');
  const [other] = tokenOf('guess', 1, { ...preview, variant: 'draft' }, 1000).split('.');
  for (const edited of [`${other}.${signature}`, text, `${text}.`, token.slice(0, -2), '', '.'])
    expect(readToken('secret', 1, edited, 0)).toBeNull();
});

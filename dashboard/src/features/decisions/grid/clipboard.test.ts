import { blockOf } from './clipboard';

test.each([
  [
    'a\tb\r\nc\td\r\n',
    [
      ['a', 'b'],
      ['c', 'd'],
    ],
  ],
  [
    '\ta\t\n\t\tb',
    [
      ['', 'a', ''],
      ['', '', 'b'],
    ],
  ],
  [
    '"007"\t"a", "b"\n""\t""',
    [
      ['"007"', '"a", "b"'],
      ['""', '""'],
    ],
  ],
  ['"two\nlines, ""quoted"""\tx', [['two\nlines, "quoted"', 'x']]],
  ['5" disk\t"open\nnext', [['5" disk', '"open'], ['next']]],
])('%j is pasted as %j', (text, block) => {
  expect(blockOf(text)).toEqual(block);
});

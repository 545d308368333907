import { expect, test } from 'vitest';
import { SourceReader } from './SourceReader';

const read = (text) => new SourceReader('a.sprites').read(text);
const framesOf = (text) => read(text).sprites.at(-1).frames;

test('frames stand side by side, and go on after a gap', () => {
  expect(framesOf('sprite a\nr. .r\ng. .g\n\nbb\nyy')).toEqual([
    ['r.', 'g.'],
    ['.r', '.g'],
    ['bb', 'yy'],
  ]);
});

test('a mirror shades only the half that it adds', () => {
  expect(framesOf('sprite a mirror shade=76\n7r')).toEqual([['7rr6']]);
  expect(framesOf('sprite a mirror=odd\n7r')).toEqual([['7r7']]);
});

test('an outline grows the frame', () => {
  expect(framesOf('sprite a outline=m\nr')).toEqual([['.m.', 'mrm', '.m.']]);
});

test('a copy can be flipped and recoloured', () => {
  expect(framesOf('sprite a\nrg.\nsprite b from=a flip recolour=rg,gr')).toEqual([['.rg']]);
});

test('a source can bring its own colours', () => {
  expect(read('colour @ #102030\nsprite a\n@').legend.get('@')).toBe('#102030');
});

test('a byte order mark, Windows line ends, tabs and comments change nothing', () => {
  expect(read('\uFEFF# note\r\nsprite a\r\n\tr\tg \r\n')).toEqual(read('sprite a\nr g'));
});

test.each([
  ['', 'a.sprites: there is no sprite'],
  ['rr', ':1: pixels need a "sprite NAME"'],
  ['sprite a\nrr\nr', ':3: frame 1 is 1 pixels wide here, not 2'],
  ['sprite a\nr r\nr', ':3: this row has 1 frames'],
  ['sprite a\nr\n\nr\nr', ':1: the frames of "a" differ in height'],
  ['sprite a\nr?', ':2: "?" is not a colour'],
  ['sprite a', ':1: "a" has no pixels'],
  ['sprite a-b\nr', ':1: "a-b" is not a name'],
  ['sprite a\nr\nsprite a\nr', ':3: there is already a sprite "a"'],
  ['sprite a from=b', ':1: there is no sprite "b" above'],
  ['sprite a glow\nr', ':1: "glow" is not one of'],
  ['sprite a recolour=rgb\nr', ':1: "rgb" is not a pair'],
  ['colour x red', ':1: write a colour as'],
])('%j is refused with its line and cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

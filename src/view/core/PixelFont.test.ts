import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { silentContext, withoutCanvas } from '../testing/withoutCanvas';
import { FONT } from './PixelFont';

beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

function piecesOf(text, x, style) {
  const context = Object.assign(silentContext(), { drawImage: vi.fn() });
  FONT.draw(context, text, x, 0, style);
  return context.drawImage.mock.calls.map(([picture, left]) => ({ picture, left }));
}

test('a figure that races needs no more pictures than there are digits', () => {
  const pieces = Array.from({ length: 500 }, (_, score) => piecesOf(`SCORE ${score}`, 0)).flat();
  expect(new Set(pieces.map(({ picture }) => picture)).size).toBe(11);
});

test.each([{}, { scale: 2 }, { outline: '#000000' }])(
  'words and digits keep a line’s spacing: %o',
  (style) => {
    const border = style.outline ? 1 : 0;
    const widthOf = (text) => FONT.widthOf(text, style.scale);
    const lefts = piecesOf('PAY 10', 100, { ...style, align: 'right' }).map(({ left }) => left + border);
    expect(lefts).toEqual(['PAY 10', '10', '0'].map((rest) => 100 - widthOf(rest)));
  },
);

import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { silentContext, withoutCanvas } from '../testing/withoutCanvas';
import { drawKeyCaps } from './drawKeyCaps';
import { TINY_FONT } from './PixelFont';

beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

test('captions that are wider than their keys keep apart', () => {
  const draw = vi.spyOn(TINY_FONT, 'draw');
  const groups = [
    { name: 'ROLL', keys: ["'"] },
    { name: 'GRENADE', keys: ['/'] },
  ];
  drawKeyCaps(silentContext(), groups, { y: 0, width: 200 }, 0);
  const [roll, grenade] = draw.mock.calls.map(([, text, x]) => ({ x, half: TINY_FONT.widthOf(text) / 2 }));
  expect(grenade!.x - grenade!.half - (roll!.x + roll!.half)).toBeGreaterThanOrEqual(8);
});

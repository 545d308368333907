import { expect, test, vi } from 'vitest';
import { Particles } from './Particles';
import { FONT, TINY_FONT } from './PixelFont';
import { NORMAL_GLYPHS, TINY_GLYPHS } from './glyphs';
import { ScorePopups } from './ScorePopups';
import { ScreenFlash } from './ScreenFlash';
import { ScreenShake } from './ScreenShake';

const FIELD = { width: 10, height: 10 };
const SPARKS = { count: 8, colours: ['#ffffff'], pixelsPerTick: 3, lifeTicks: 10 };

/** What `paint` asked of a canvas: each rectangle with its opacity, and each shift. */
function record(paint) {
  const calls = [];
  const context = {
    globalAlpha: 1,
    save() {},
    restore() {},
    fillRect: (x, y) => calls.push({ x, y, opacity: context.globalAlpha }),
    translate: (x, y) => calls.push({ x, y }),
  };
  paint(context);
  return calls;
}

test('however often it is set off, the field flashes at most three times a second', () => {
  const flash = new ScreenFlash();
  const opacities = Array.from({ length: 60 }, () => {
    flash.advance();
    flash.trigger('#ffffff');
    return record((context) => flash.draw(context, FIELD, false))[0]?.opacity ?? 0;
  });
  const flashes = opacities.filter((opacity, tick) => opacity > (opacities[tick - 1] ?? 0));
  expect(flashes).toHaveLength(2);
});

test('reduced motion turns off the flash and the shake', () => {
  const flash = new ScreenFlash();
  const shake = new ScreenShake();
  flash.trigger('#ffffff');
  shake.kick(5);
  const shift = (reduced) => {
    const [{ x, y }] = record((context) => shake.apply(context, reduced, () => {}));
    return Math.hypot(x, y);
  };
  expect(record((context) => flash.draw(context, FIELD, true))).toEqual([]);
  expect([shift(false), shift(true)]).toEqual([5, 0]);
});

test('particles fly the same way every time, keep to their capacity and die out', () => {
  const after = (ticks) => {
    const particles = new Particles(5);
    particles.emit(SPARKS, { x: 0, y: 0 });
    for (let tick = 0; tick < ticks; tick++) particles.advance();
    return record((context) => particles.draw(context));
  };
  expect(after(4)).toHaveLength(5);
  expect(after(4)).toEqual(after(4));
  expect(after(10)).toEqual([]);
});

test('of two pop-ups in one place, the larger or else the newer is shown', () => {
  const drawn = [];
  const spies = [FONT, TINY_FONT].map((font) =>
    vi.spyOn(font, 'draw').mockImplementation((_, text) => void drawn.push(text)),
  );
  const popups = new ScorePopups();
  popups.add('50', { x: 0, y: 0 });
  popups.add('80', { x: 2, y: 1 });
  popups.add('1600', { x: 60, y: 0 }, '#ffffff', FONT);
  popups.add('100', { x: 60, y: 0 });
  record((context) => popups.draw(context));
  for (const spy of spies) spy.mockRestore();
  expect(drawn).toEqual(['80', '1600']);
});

test('each drawing of a font has one rectangular glyph for each of its characters', () => {
  for (const [characters, drawing] of [NORMAL_GLYPHS, TINY_GLYPHS].flatMap(Object.entries)) {
    const rows = drawing.trim().split(/\s*\n\s*/);
    expect(rows[0].split(' '), characters).toHaveLength(characters.length);
    expect(new Set(rows.map((row) => row.replaceAll('#', '.'))).size, characters).toBe(1);
  }
});

test('a font reads small and accented letters as capitals, and any other character as a box', () => {
  expect(FONT.widthOf('mé')).toBe(FONT.widthOf('ME'));
  expect(TINY_FONT.widthOf('字')).toBe(TINY_FONT.widthOf('□'));
});

import { describe, expect, test } from 'vitest';
import type { Rect } from '../../model/core/geometry';
import { cyberionLook } from '../cyberion/look';
import { galagaLook } from '../galaga/look';
import { ninjaLook } from '../ninja/look';
import { fitInside, rectFromWindow, rectToWindow } from '../placement';
import { taxiLook } from '../taxi/look';
import { STAGE } from '../theme';
import { around, inset, rect } from '../widgets/rects';
import { zombieLook } from '../zombie/look';
import { playScene } from './playScene';

const WINDOWS = [800, 850, 900, 1024, 1280, 2560].flatMap((width) =>
  [600, 660, 720, 800, 1080, 1440].map((height) => rect(0, 0, width, height)),
);

const overlap = (a: Rect, b: Rect) => {
  const both = around([a, b]);
  return both.width < a.width + b.width - 0.01 && both.height < a.height + b.height - 0.01;
};

function layOut(look: any, window: Rect, isAssisted: boolean) {
  const stage = fitInside(STAGE, window);
  const placed = look.framing?.place(window) ?? fitInside(look.field, window);
  const onStage = (area) => rectFromWindow(rectToWindow({ x: 0, y: 0, ...area }, placed), stage);
  const visible = rectFromWindow(window, stage);
  const scene = playScene({
    game: { id: look.id, title: 'Title', look },
    look,
    subtitle: 'Mode',
    best: { name: 'Ada', score: '1' },
    hints: Array(9).fill({ label: 'Fire', keys: ['X'] }),
    seats: null,
    isAssisted,
    onPause() {},
    window: visible,
    field: onStage(look.field),
  });
  return { scene, visible, hud: onStage({ width: look.field.width, height: look.hudHeight }) };
}

describe.each([galagaLook, zombieLook, taxiLook, ninjaLook, cyberionLook])('$id', (look) => {
  test('shows Pause and Assisted in any window, clear of its score and of the panels', () => {
    for (const window of WINDOWS) {
      const { scene, visible, hud } = layOut(look, window, true);
      const taken = [hud, ...scene.widgets.slice(1).map(({ area }) => area)];
      expect(scene.overField!.map(({ element }) => element!.key)).toEqual(['Assisted', 'Pause']);
      for (const { area } of scene.overField!) {
        const room = inset(visible, -0.01);
        expect(around([room, area]).width).toBeCloseTo(room.width);
        expect(around([room, area]).height).toBeCloseTo(room.height);
        expect(taken.filter((other) => overlap(area, other))).toEqual([]);
      }
    }
  });

  test('shows Pause alone in an unassisted run, and gives nothing the focus', () => {
    const { scene } = layOut(look, WINDOWS[0]!, false);
    expect(scene.focus).toBeUndefined();
    expect(scene.overField).toMatchObject([{ element: { key: 'Pause', attributes: { tabindex: '-1' } } }]);
  });
});

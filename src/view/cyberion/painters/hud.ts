import { centreOf, type Vector } from '../../../model/core/geometry';
import type { Direction } from '../../../model/cyberion/compass';
import { FIELD, STARTING_ENERGY } from '../../../model/cyberion/tuning';
import { drawCentred, withOpacity } from '../../core/canvas';
import { TINY_FONT } from '../../core/PixelFont';
import { COLOURS } from '../colours';
import type { CyberionDrawContext } from '../CyberionDrawContext';
import { BOTTOM_BAR, CENTRE_X, FIXTURE_AREAS, GROUND_Y, INVENTORY_STRIP, TOP_BAR } from '../layout';
import { sheet } from '../sheet';

export const WAY_MARKS: Readonly<Record<Direction, Vector & { readonly degrees: number }>> = {
  north: { x: CENTRE_X, y: 22, degrees: 270 },
  east: { x: FIELD.width - 7, y: GROUND_Y - 3, degrees: 0 },
  south: { x: CENTRE_X + 8, y: GROUND_Y + 3, degrees: 90 },
  west: { x: 7, y: GROUND_Y - 3, degrees: 180 },
};

const ICON_PITCH = 12;
const MOST_ICONS = 44;

/** Energy, strength, the score and the inventory, which are always in view. */
export function drawHud(drawContext: CyberionDrawContext): void {
  const { context, world } = drawContext;
  const { journey, phase, score, isInDanger } = world;
  const { energy, strength, inventory } = journey.hero;
  context.fillStyle = COLOURS.abyss;
  withOpacity(context, 0.5, () => context.fillRect(0, 0, TOP_BAR.width, TOP_BAR.height - 1));
  const figures = [
    ['energy', energy, 152, isInDanger || energy <= STARTING_ENERGY / 4 ? COLOURS.hurt : COLOURS.paper],
    ['strength', phase.name === 'fighting' ? phase.fight.heroStrength : strength, 180, COLOURS.paper],
    ['star', score, 208, COLOURS.gold],
  ] as const;
  for (const [mark, value, x, colour] of figures) {
    sheet.draw(context, mark, x, 8);
    TINY_FONT.draw(context, String(value), x + 7, 6, { colour, outline: COLOURS.abyss });
  }

  context.fillStyle = COLOURS.night;
  context.fillRect(0, BOTTOM_BAR.y, BOTTOM_BAR.width, BOTTOM_BAR.height);
  context.fillStyle = COLOURS.line;
  context.fillRect(0, BOTTOM_BAR.y, BOTTOM_BAR.width, 1);
  const shown = inventory.slice(-MOST_ICONS);
  const pitch = Math.min(ICON_PITCH, (INVENTORY_STRIP.width - ICON_PITCH) / shown.length);
  const middle = centreOf(INVENTORY_STRIP);
  shown.forEach((item, index) =>
    drawCentred(
      context,
      drawContext.iconOf(item),
      middle.x + (index - (shown.length - 1) / 2) * pitch,
      middle.y,
    ),
  );
}

/** A glass over each thing that can be looked at. */
export function drawFixtureMarks({ context, world: { journey, ticks } }: CyberionDrawContext): void {
  for (const { side = 'north' } of journey.fixturesHere) {
    const area = FIXTURE_AREAS[side];
    sheet.draw(context, 'magnifier', centreOf(area).x, area.y + 8 - (Math.floor(ticks / 36) % 2));
  }
}

/** A way that has not been tried beckons; a locked or a guarded one says so by its shape. */
export function drawWays({ context, world: { ways, ticks } }: CyberionDrawContext): void {
  for (const { direction, state } of ways) {
    const { x, y, degrees } = WAY_MARKS[direction];
    const nudge = state === 'unexplored' ? Math.floor(ticks / 24) % 2 : 0;
    const [across, down] = degrees % 180 === 0 ? [nudge, 0] : [0, nudge];
    if (state === 'locked' || state === 'guarded')
      sheet.draw(context, state === 'locked' ? 'padlock' : 'swords', x, y);
    else
      withOpacity(context, state === 'walked' ? 0.75 : 1, () =>
        sheet.draw(context, 'arrow', x + across, y + down, { degrees }),
      );
  }
}

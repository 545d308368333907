import { FIELD, PLAYER } from '../../../model/zombie/tuning';
import { withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { placeOf, type Moment } from '../Moment';
import { GUN_NAMES } from '../names';
import { itemSheet } from '../sheets';
import { fill } from '../strokes';

const INKED = { outline: PALETTE.ink } as const;
/** Behind figures, which a crowd would drown. */
const PLATE = '#0b0a1ae0';
const RIGHT = FIELD.width - 4;
const TINY_DIGIT_PX = 4;
const SLOT = { width: 34, height: 21, gap: 2, top: FIELD.height - 23 };
const RACK_LEFT = (FIELD.width - 6 * (SLOT.width + SLOT.gap)) / 2;

/** The hearts and the cash, which stay in front of the shop. */
export function drawVitals({ context, world }: Moment): void {
  const { lives } = world.player;
  const hearts = Math.max(lives, PLAYER.lives);
  const digits = Array.from(String(world.arena.tally.cash), Number);
  fill(context, PLATE, 2, 2, 5 + Math.max(14 * hearts, 9 * digits.length + 12), 31);
  for (let heart = 0; heart < hearts; heart++) {
    itemSheet.draw(context, heart < lives ? 'heart' : 'heartLost', 11 + 14 * heart, 10);
  }
  itemSheet.draw(context, 'dollar', 10, 25);
  for (const [place, frame] of digits.entries())
    itemSheet.draw(context, 'digits', 21 + 9 * place, 25, { frame });
}

export function drawHud(moment: Moment): void {
  const { context, world, options, visible } = moment;
  context.strokeStyle = PALETTE.ink;
  context.strokeRect(0.5, 0.5, FIELD.width - 1, FIELD.height - 1);
  const best = Math.max(options.bestScore, world.score);
  const plateWidth = 30 + TINY_DIGIT_PX * String(best).length;
  fill(context, PLATE, FIELD.width - 2 - plateWidth, 2, plateWidth, 29);
  FONT.draw(context, world.clock, RIGHT, 4, { ...INKED, align: 'right' });
  drawCount(context, 'SCORE', world.score, 15, PALETTE.gold);
  drawCount(context, 'BEST', best, 23, PALETTE.silver);

  if (world.shop.state === 'open') return;
  // The rack fades rather than hide the player.
  const isInTheWay = placeOf(world.player, options).y - visible.y > SLOT.top - 26;
  withOpacity(context, isInTheWay ? 0.4 : 1, () => drawRack(moment));
  drawShopSign(moment);
}

/** Against the right edge. It goes a digit at a time, or a count that races would bake a new picture on every frame. */
export function drawCount(
  context: CanvasRenderingContext2D,
  label: string,
  count: number,
  y: number,
  colour: string,
): void {
  const style = { ...INKED, colour, align: 'right' } as const;
  const parts = [...String(count).split('').toReversed(), `${label} `];
  for (const [place, part] of parts.entries())
    TINY_FONT.draw(context, part, RIGHT - place * TINY_DIGIT_PX, y, style);
}

function drawRack({ context, world, options }: Moment): void {
  const { arsenal, grenades } = world.player;
  const drawSlot = (index: number, edge: string, face: string = PALETTE.night): number => {
    const left = RACK_LEFT + index * (SLOT.width + SLOT.gap);
    fill(context, edge, left, SLOT.top, SLOT.width, SLOT.height);
    fill(context, face, left + 1, SLOT.top + 1, SLOT.width - 2, SLOT.height - 2);
    return left;
  };

  const guns = Object.values(arsenal.guns);
  for (const [index, { kind, isOwned, upgrades }] of guns.entries()) {
    const isInHand = kind === arsenal.inHand.kind;
    const left = isInHand ? drawSlot(index, PALETTE.gold, PALETTE.slate) : drawSlot(index, PALETTE.ink);
    const middle = left + SLOT.width / 2;
    const style = { tint: isOwned ? undefined : PALETTE.slate };
    itemSheet.draw(context, kind, middle, SLOT.top + 12, style);
    if (!isOwned) itemSheet.draw(context, 'lock', middle, SLOT.top + 12);
    for (let pip = 0; pip < upgrades; pip++)
      fill(context, PALETTE.lime, left + SLOT.width - 4 - 3 * pip, SLOT.top + 2, 2, 2);
    // A gamepad has no button a gun.
    const key = options.labelFor(kind);
    if (key.length === 1 && key !== '?')
      TINY_FONT.draw(context, key, left + 2, SLOT.top + 2, { colour: PALETTE.silver });
    if (isInHand)
      TINY_FONT.draw(context, GUN_NAMES[kind], middle, SLOT.top - 7, {
        ...INKED,
        colour: PALETTE.gold,
        align: 'centre',
      });
  }

  const left = drawSlot(guns.length, PALETTE.ink);
  itemSheet.draw(context, 'grenade', left + 9, SLOT.top + 10, {
    tint: grenades > 0 ? undefined : PALETTE.dusk,
  });
  FONT.draw(context, `×${grenades}`, left + 17, SLOT.top + 7, {
    colour: grenades > 0 ? PALETTE.white : PALETTE.steel,
  });
}

/** It lights up when a new gun comes within reach. */
function drawShopSign({ context, world, options }: Moment): void {
  const gun = world.offers.findLast(({ shelf, refusal }) => shelf === 'guns' && refusal === null)?.gun;
  const key = `[${options.labelFor('shop')}]`;
  const colour = gun ? (world.arena.ticks % 60 < 40 ? PALETTE.lime : PALETTE.white) : PALETTE.silver;
  FONT.draw(context, `${key} ${gun ? `BUY ${GUN_NAMES[gun]}` : 'SHOP'}`, 4, FIELD.height - 12, {
    ...INKED,
    colour,
  });
}

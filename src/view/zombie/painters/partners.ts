// What shows in the arena only in a run for two.
import { clamp, rotate, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Rescue } from '../../../model/zombie/FirstAid';
import { PICK_UP } from '../../../model/zombie/tuning';
import { drawRing } from '../../core/drawRing';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { drawSeatMark, SEAT_COLOURS } from '../../core/seatMarks';
import { placeOf } from '../places';
import { itemSheet } from '../sheets';
import { fill, fillOval } from '../strokes';
import type { ArenaDrawContext } from '../ArenaDrawContext';

const MARK_ABOVE_PX = { standing: 20, fallen: 8 };
const DEGREES_PER_DOT = 4;
/** From the fallen to their call for help, and from that to the screen's edge. */
const CALL = { awayPx: PICK_UP.reachPx + 11, marginPx: 14, iconPx: 16 };

const CALLS = { kit: 'PICK ME UP', life: 'GIVE ME A HEART', none: 'BUY A SPARE HEART' };

/** The ground to stand on to pick a partner up. Its rim fills like a clock. */
export function drawPickUpRing({ context, world, options }: ArenaDrawContext): void {
  const { firstAid } = world.arena;
  const { rescue } = firstAid;
  if (!rescue?.cost) return;

  const place = placeOf(rescue.fallen, options);
  fillOval(context, `${PALETTE.ink}90`, place, PICK_UP.reachPx);
  drawRing(context, place, PICK_UP.reachPx, { colour: PALETTE.ink, sizePx: 5, stepPx: 1 });
  drawRing(context, place, PICK_UP.reachPx, {
    colour: SEAT_COLOURS[rescue.fallen.seat],
    sizePx: 2,
    stepPx: 5,
  });
  for (let degrees = 0; degrees < 360 * firstAid.progress; degrees += DEGREES_PER_DOT) {
    const { x, y } = rotate({ x: 0, y: -PICK_UP.reachPx }, degrees);
    fill(context, PALETTE.white, Math.round(place.x + x) - 2, Math.round(place.y + y) - 2, 4, 4);
  }
}

/** Each seat's mark over its survivor, and the call of one who has fallen. */
export function drawPartnerMarks(drawContext: ArenaDrawContext): void {
  const { context, world, options, isForTwo } = drawContext;
  if (!isForTwo) return;
  const { rescue } = world.arena.firstAid;
  if (rescue !== null) drawCall(drawContext, rescue);
  for (const player of world.arena.players) {
    const { x, y } = placeOf(player, options);
    drawSeatMark(context, player.seat, {
      x,
      y: y - MARK_ABOVE_PX[player.isStanding ? 'standing' : 'fallen'],
    });
  }
}

/** It says what the pick-up will cost. Where there is room, it keeps to the side away from the helper. */
function drawCall(
  { context, world, options, visible }: ArenaDrawContext,
  { fallen, helper, cost }: ReadOnly<Rescue>,
): void {
  const { firstAid } = world.arena;
  const text = firstAid.isUnderWay ? 'STAY CLOSE' : CALLS[cost ?? 'none'];
  const width = CALL.iconPx + FONT.widthOf(text);
  const place = placeOf(fallen, options);
  const roomAbove = place.y - visible.y;
  const isBelow =
    roomAbove < 2 * CALL.awayPx || (helper.y > fallen.y && visible.height - roomAbove > 2 * CALL.awayPx);
  const start: Vector = {
    x: Math.round(
      clamp(
        place.x - width / 2,
        visible.x + CALL.marginPx,
        visible.x + visible.width - CALL.marginPx - width,
      ),
    ),
    y: place.y + (isBelow ? CALL.awayPx : -CALL.awayPx),
  };
  fill(context, `${PALETTE.ink}d0`, start.x - 2, start.y - 7, width + 5, 14);
  itemSheet.draw(context, cost === 'kit' ? 'firstAid' : 'heart', start.x + 6, start.y);
  FONT.draw(context, text, start.x + CALL.iconPx, start.y - 3, { colour: SEAT_COLOURS[fallen.seat] });
}

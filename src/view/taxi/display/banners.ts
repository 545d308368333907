import type { Ending } from '../../../model/taxi/summarise';
import { FRAMES_PER_SECOND } from '../../../model/taxi/tuning';
import { withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { ROAD_MIDDLE } from '../layout';
import type { TaxiDrawContext } from '../TaxiDrawContext';
import { itemSheet } from '../sheets';
import { drawNote, drawPlate } from './parts';

const OPENING = { frames: 4 * FRAMES_PER_SECOND, fadeFrames: 40, foot: { x: 3, y: 200 } };
const WIDTH = 260;
export const GOLD = [PALETTE.cream, PALETTE.gold, PALETTE.orange];

const ENDINGS: Readonly<Record<Ending, readonly [title: string, line: string]>> = {
  targetMet: ['SHIFT COMPLETE', 'THE TARGET IS MET'],
  timeUp: ['TIME UP', 'THE METER IS OFF'],
  driverDied: ['GAME OVER', 'THE DRIVER DIED'],
  passengerDied: ['GAME OVER', 'A PASSENGER DIED'],
  taxiLeftBehind: ['GAME OVER', 'YOU LEFT THE TAXI BEHIND'],
  ended: ['OFF DUTY', 'YOU ENDED THE RUN'],
};

/** What the run is for as it opens, beside the road; and how it went as it ends. */
export function drawBanner({ context, world, showsMedals }: TaxiDrawContext): void {
  const { ending, clock, mode } = world;
  if (ending !== null) {
    const [title, line] = ENDINGS[ending];
    const medal = showsMedals ? world.medal : null;
    banner(
      context,
      130,
      title,
      medal === null ? line : `${medal} MEDAL`,
      ending === 'targetMet' ? GOLD : [PALETTE.pink, PALETTE.red],
    );
    if (medal !== null) for (const side of [-62, 62]) itemSheet.draw(context, medal, ROAD_MIDDLE + side, 172);
  } else if (clock.frame < OPENING.frames) {
    const aim =
      mode.targetCents !== null
        ? `EARN ${mode.targetCents / 100} IN ${mode.startFrames / FRAMES_PER_SECOND} SECONDS`
        : 'EACH FARE BUYS MORE TIME';
    withOpacity(context, (OPENING.frames - clock.frame) / OPENING.fadeFrames, () =>
      drawNote(context, aim, OPENING.foot, PALETTE.gold, PALETTE.gold),
    );
  }
}

/** It covers the road, so it is only for when nothing there can do harm. */
export function banner(
  context: CanvasRenderingContext2D,
  y: number,
  title: string,
  line: string,
  colour: readonly string[],
): void {
  const x = ROAD_MIDDLE - WIDTH / 2;
  drawPlate(context, { x, y, width: WIDTH, height: 60 }, PALETTE.gold);
  context.fillStyle = PALETTE.gold;
  for (let square = 0; square < WIDTH / 3 - 1; square++)
    context.fillRect(x + 1 + square * 3, y + 1 + (square % 2) * 3, 3, 3);
  FONT.draw(context, title, ROAD_MIDDLE, y + 14, { colour, scale: 2, align: 'centre' });
  FONT.draw(context, line, ROAD_MIDDLE, y + 40, { align: 'centre' });
}

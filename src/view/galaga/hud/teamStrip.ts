import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Seat } from '../../../model/core/seats';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { Ship } from '../../../model/galaga/ship/Ship';
import { FIELD } from '../../../model/galaga/tuning';
import { withOpacity } from '../../core/canvas';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import type { ReadoutDesign } from '../../core/Readout';
import { drawSeatMark, SEAT_COLOURS } from '../../core/seatMarks';
import { GEAR_COLOURS, STRIP_COLOUR } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { LIVERIES } from '../liveries';
import { itemSheet } from '../sheets';
import { BOTTOM_STRIP } from './bottomStrip';
import { gaugesOf, type Gauge, type Gauges } from './gauges';

const HALF_PX = FIELD.width / 2;
const MIDDLE_Y = 7;
const TEXT_Y = 4;
const SCORE_DIGITS = 6;
/** From the left of a player's half. */
const COLUMN_X = { mark: 8, score: 15, lives: 63, bombs: 81, gauges: 95, comebackEnd: HALF_PX - 4 };
const GAUGE = { widthPx: 12, weaponY: 1, shieldY: 7 };
/** There is no room for their names. The shield's is its ring. */
const GAUGE_LETTERS: Record<Gauge['kind'], string> = {
  rapid: 'R',
  spread: 'S',
  pierce: 'P',
  shield: 'O',
};

interface Half extends Gauges {
  readonly seat: Seat;
  readonly score: number;
  readonly lives: number;
  readonly bombs: number;
  /** Null unless they are out of a run that goes on. */
  readonly secondsToComeback: number | null;
}

/** The bottom strip in a run for two: a half for each player, on the side where they start. */
export const TEAM_STRIP: ReadoutDesign<GalagaDrawContext, Half[]> = {
  area: BOTTOM_STRIP.area,

  read: ({ world, ticks }) => world.ships.map((ship) => halfOf(ship, world.ending === null, ticks)),

  paint(context, halves) {
    const { width, height } = BOTTOM_STRIP.area;
    context.fillStyle = STRIP_COLOUR;
    context.fillRect(0, 0, width, height);
    context.fillStyle = PALETTE.slate;
    context.fillRect(HALF_PX, 1, 1, height - 2);
    for (const half of halves) paintHalf(context, half, half.seat * HALF_PX);
  },
};

function halfOf(ship: ReadOnly<Ship>, isPlaying: boolean, ticks: number): Half {
  const { player, bombsLeft, ticksToComeback } = ship;
  return {
    seat: player.seat,
    score: player.score,
    lives: player.lives,
    bombs: bombsLeft,
    secondsToComeback:
      isPlaying && ticksToComeback !== null ? Math.ceil(ticksToComeback / TICKS_PER_SECOND) : null,
    ...gaugesOf(ship, GAUGE.widthPx, ticks),
  };
}

function paintHalf(context: CanvasRenderingContext2D, half: Half, left: number): void {
  const { seat, score, lives, bombs, secondsToComeback, weapon, shield } = half;
  drawSeatMark(context, seat, { x: left + COLUMN_X.mark, y: MIDDLE_Y - 1 });
  paintNumber(context, score, left + COLUMN_X.score, SCORE_DIGITS, SEAT_COLOURS[seat]);
  if (secondsToComeback !== null) {
    TINY_FONT.draw(context, 'BACK IN', left + COLUMN_X.lives, TEXT_Y + 1, { colour: PALETTE.mist });
    FONT.draw(context, String(secondsToComeback), left + COLUMN_X.comebackEnd, TEXT_Y, { align: 'right' });
    return;
  }
  for (const [icon, count, x] of [
    [LIVERIES[seat].life, lives, left + COLUMN_X.lives],
    ['bomb', bombs, left + COLUMN_X.bombs],
  ] as const) {
    itemSheet.draw(context, icon, x, MIDDLE_Y);
    paintNumber(context, count, x + Math.ceil(itemSheet.picture(icon).width / 2), 1);
  }
  if (weapon !== null) paintGauge(context, weapon, left + COLUMN_X.gauges, GAUGE.weaponY);
  if (shield !== null) paintGauge(context, shield, left + COLUMN_X.gauges, GAUGE.shieldY);
}

/** In the small font if it has more digits than there is room for. */
function paintNumber(
  context: CanvasRenderingContext2D,
  value: number,
  x: number,
  digits: number,
  colour: string = PALETTE.white,
): void {
  const text = String(value);
  const font = text.length > digits ? TINY_FONT : FONT;
  font.draw(context, text, x, MIDDLE_Y - Math.floor(font.height / 2), { colour });
}

function paintGauge(context: CanvasRenderingContext2D, gauge: Gauge, x: number, y: number): void {
  const { kind, filledPx, isDim } = gauge;
  const bar = { x: x + 4, y: y + 1, width: GAUGE.widthPx, height: 3 };
  withOpacity(context, isDim ? 0.5 : 1, () => {
    TINY_FONT.draw(context, GAUGE_LETTERS[kind], x, y, { colour: PALETTE.mist });
    drawBar(context, bar, filledPx / bar.width, GEAR_COLOURS[kind]);
  });
}

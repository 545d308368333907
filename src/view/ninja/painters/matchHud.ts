// The board for two: a half for each player, and the round between them.
import { SEATS, type Seat } from '../../../model/core/seats';
import { formatTicks, TICKS_PER_SECOND } from '../../../model/core/time';
import { MATCH } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { Readout } from '../../core/Readout';
import { drawSeatMark, SEAT_COLOURS } from '../../core/seatMarks';
import { rect } from '../../widgets/rects';
import { HUD, TEACHER_BAR } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { thingSheet } from '../sheets';
import { drawBoard, drawDashGauge, drawKey, paintTeacherBar } from './hud';

const HALF_PX = 151;
const MIDDLE = rect(HALF_PX, 0, HUD.width - 2 * HALF_PX, HUD.height);
const LEFT_OF_HALF = [0, HUD.width - HALF_PX] as const;
const DASH_X = 123;
const LONGEST_SMOKE_KEY = 3;
const LONGEST_DASH_KEY = 5;
const PIP_PX = 8;

interface SeatReadings {
  readonly catches: number;
  readonly smokeBombs: number;
  readonly score: number;
  readonly wins: number;
  readonly winsNeeded: number;
  readonly smokeKey: string;
  readonly dashKey: string;
}

function readSeat({ world, options }: NinjaDrawContext, seat: Seat): SeatReadings {
  const player = world.village.players[seat];
  return {
    catches: player?.tally.catches ?? 0,
    smokeBombs: player?.smokeBombs ?? 0,
    score: world.scores[seat] ?? 0,
    wins: world.match?.wins[seat] ?? 0,
    winsNeeded: Math.floor(world.course.lastNumber / 2) + 1,
    smokeKey: options.labelFor('smoke', seat).slice(0, LONGEST_SMOKE_KEY),
    dashKey: options.labelFor('dash', seat).slice(0, LONGEST_DASH_KEY),
  };
}

const halves = SEATS.map(
  (seat) =>
    new Readout({
      area: rect(LEFT_OF_HALF[seat], 0, HALF_PX, HUD.height),
      read: (drawContext: NinjaDrawContext) => readSeat(drawContext, seat),
      paint(context, { catches, smokeBombs, score, wins, winsNeeded, smokeKey, dashKey }) {
        drawBoard(context, { ...HUD, width: HALF_PX });
        drawSeatMark(context, seat, { x: 11, y: 10 });
        const scale = catches < 100 ? 2 : 1;
        FONT.draw(context, String(catches), 31, 10 - Math.ceil(3.5 * scale), {
          colour: SEAT_COLOURS[seat],
          align: 'centre',
          scale,
        });
        for (let pip = 0; pip < winsNeeded; pip++)
          thingSheet.draw(context, pip < wins ? 'roundWon' : 'roundToWin', 49 + pip * PIP_PX, 7);
        TINY_FONT.draw(context, String(score), 46, 12, { colour: PALETTE.silver });
        thingSheet.draw(context, 'smokeBomb', 95, 9, { tint: smokeBombs > 0 ? undefined : PALETTE.slate });
        drawKey(context, 103, smokeKey);
        FONT.draw(context, String(smokeBombs), 103, 11);
        drawKey(context, DASH_X, dashKey);
      },
    }),
);

const middle = new Readout({
  area: MIDDLE,
  read: ({ world }: NinjaDrawContext) => ({
    round: `ROUND ${world.level}/${world.course.lastNumber}`,
    seconds: Math.ceil(world.roundTicksLeft / TICKS_PER_SECOND),
    isLate: world.roundTicksLeft <= MATCH.warningTicks,
    targetsLeft: world.targetsLeft,
  }),
  paint(context, { round, seconds, isLate, targetsLeft }) {
    drawBoard(context, { ...HUD, width: MIDDLE.width });
    TINY_FONT.draw(context, round, 4, 3, { colour: PALETTE.silver });
    FONT.draw(context, formatTicks(seconds * TICKS_PER_SECOND), 4, 10, {
      colour: isLate ? PALETTE.pink : PALETTE.white,
    });
    TINY_FONT.draw(context, 'LEFT', MIDDLE.width - 4, 3, { colour: PALETTE.gold, align: 'right' });
    FONT.draw(context, String(targetsLeft), MIDDLE.width - 4, 10, { colour: PALETTE.gold, align: 'right' });
  },
});

const teacherBar = new Readout({
  area: TEACHER_BAR,
  read: () => null,
  paint: (context) => paintTeacherBar(context, 0),
});

export function drawMatchHud(drawContext: NinjaDrawContext): void {
  const { context, world } = drawContext;
  for (const readout of [...halves, middle]) readout.draw(context, drawContext);
  teacherBar.draw(context, null);
  for (const { seat, rechargeTicks } of world.village.players)
    drawDashGauge(context, rect(LEFT_OF_HALF[seat] + DASH_X, 12, 23, 4), rechargeTicks);
}

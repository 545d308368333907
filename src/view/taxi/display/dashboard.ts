// The four corners of the display. They lie over the buildings, and leave the road clear.
import type { Rect } from '../../../model/core/geometry';
import { formatTicks } from '../../../model/core/time';
import { FRAMES_PER_SECOND, FRAMES_PER_TICK, FULL_HEALTH, POWERS, SHIFT } from '../../../model/taxi/tuning';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { SCREEN } from '../layout';
import type { Moment } from '../Moment';
import { itemSheet } from '../sheets';
import { drawPlate, moneyText, PRIORITY_COLOURS } from './parts';

const WIDTH = 104;
const MARGIN = 3;
const PADDING = 5;
const LABEL = { colour: PALETTE.silver } as const;
const POWER_LOOKS = [
  { kind: 'coin', frames: POWERS.coinFrames, colour: PALETTE.gold },
  { kind: 'invincibility', frames: POWERS.invincibilityFrames, colour: PALETTE.cyan },
] as const;

/** `shownCents` counts up to the true pay. */
export function drawDashboard(moment: Moment, shownCents: number): void {
  drawPay(moment, shownCents);
  drawTime(moment);
  drawTrip(moment);
  drawHealth(moment);
  drawPowers(moment);
}

/** Draws a plate, and gives the room inside it. */
function corner({ context }: Moment, side: 'left' | 'right', y: number, height: number, edge?: string): Rect {
  const x = side === 'left' ? MARGIN : SCREEN.width - MARGIN - WIDTH;
  drawPlate(context, { x, y, width: WIDTH, height }, edge);
  return { x: x + PADDING, y: y + PADDING, width: WIDTH - 2 * PADDING, height: height - 2 * PADDING };
}

function drawPay(moment: Moment, shownCents: number): void {
  const { context, world, options } = moment;
  const { x, y, width } = corner(
    moment,
    'left',
    MARGIN,
    44,
    shownCents < world.meter.cents ? PALETTE.gold : undefined,
  );
  const [label, goalCents] =
    world.mode === 'shift' ? ['TARGET', SHIFT.targetCents] : ['BEST', Math.round(options.bestScore * 100)];
  const pay = moneyText(shownCents);
  TINY_FONT.draw(context, 'PAY', x, y, LABEL);
  TINY_FONT.draw(context, `${label} ${moneyText(goalCents)}`, x + width, y, { ...LABEL, align: 'right' });
  const scale = FONT.widthOf(pay, 2) <= width ? 2 : 1;
  FONT.draw(context, pay, x + width, y + 10, {
    colour: [PALETTE.cream, PALETTE.gold, PALETTE.orange],
    scale,
    align: 'right',
  });
  drawBar(context, { x, y: y + 29, width, height: 5 }, shownCents / Math.max(1, goalCents), PALETTE.gold);
}

function drawTime(moment: Moment): void {
  const { context, world } = moment;
  const { remaining, secondsLeft } = world.clock;
  const isShort = secondsLeft <= SHIFT.countdownSeconds;
  const { x, y, width } = corner(
    moment,
    'right',
    MARGIN,
    44,
    isShort && moment.blink ? PALETTE.red : undefined,
  );
  const colour = isShort ? [PALETTE.pink, PALETTE.red] : [PALETTE.white, PALETTE.ice, PALETTE.cyan];
  TINY_FONT.draw(context, 'TIME LEFT', x, y, LABEL);
  FONT.draw(context, formatTicks(remaining.framesLeft / FRAMES_PER_TICK), x, y + 10, { colour, scale: 2 });
  drawBar(
    context,
    { x, y: y + 29, width, height: 5 },
    remaining.framesLeft / SHIFT.frames,
    isShort ? PALETTE.red : PALETTE.cyan,
  );
  if (world.mode === 'shift') itemSheet.draw(context, world.medalInReach, x + width - 9, y + 12);
}

function drawTrip(moment: Moment): void {
  const { context } = moment;
  const { trip, currentTrip } = moment.world.meter;
  const { x, y, width } = corner(
    moment,
    'left',
    SCREEN.height - MARGIN - 52,
    52,
    currentTrip ? PALETTE.lime : undefined,
  );
  const title = currentTrip ? 'THIS TRIP' : trip ? 'LAST TRIP' : 'NO TRIP YET';
  TINY_FONT.draw(context, title, x, y, { colour: currentTrip ? PALETTE.lime : PALETTE.white });
  if (currentTrip === null)
    TINY_FONT.draw(context, 'FOR HIRE', x + width, y, { colour: PALETTE.gold, align: 'right' });

  const lines = [
    ['FARE', trip && moneyText(trip.fareCents), PALETTE.white],
    [
      'PRIORITY',
      trip && `${trip.hasCoin ? '↑ ' : ''}${trip.priority}`,
      PRIORITY_COLOURS[trip?.priority ?? 3],
    ],
    ['PENALTY', trip && moneyText(trip.penaltyCents), trip?.penaltyCents ? PALETTE.red : PALETTE.silver],
  ] as const;
  for (const [row, [label, value, colour]] of lines.entries()) {
    TINY_FONT.draw(context, label, x, y + 12 + row * 12, LABEL);
    FONT.draw(context, value ?? '-', x + width, y + 11 + row * 12, { colour, align: 'right' });
  }
}

function drawHealth(moment: Moment): void {
  const { context, world } = moment;
  const { x, y, width } = corner(moment, 'right', SCREEN.height - MARGIN - 52, 52);
  const rows = [
    ['taxiIcon', 'TAXI', world.street.taxi.health],
    ['driverIcon', 'DRIVER', world.street.driver.health],
    ['passengerIcon', 'PASSENGER', world.meter.currentTrip?.passenger.health],
  ] as const;
  for (const [row, [icon, label, health]] of rows.entries()) {
    const top = y + row * 15;
    const share = (health ?? 0) / FULL_HEALTH;
    itemSheet.draw(context, icon, x + 6, top + 6, health === undefined ? { tint: PALETTE.dusk } : {});
    TINY_FONT.draw(context, label, x + 16, top, LABEL);
    TINY_FONT.draw(context, String(health ?? '-'), x + width, top, { align: 'right' });
    drawBar(
      context,
      { x: x + 16, y: top + 7, width: width - 16, height: 4 },
      share,
      share > 0.5 ? PALETTE.green : PALETTE.red,
    );
  }
}

function drawPowers(moment: Moment): void {
  const { context } = moment;
  const { powers } = moment.world.street;
  for (const [row, { kind, frames, colour }] of POWER_LOOKS.filter(
    (look) => powers[look.kind].isRunning,
  ).entries()) {
    const { x, y, width } = corner(moment, 'right', SCREEN.height - MARGIN - 77 - row * 25, 23, colour);
    const { framesLeft } = powers[kind];
    itemSheet.draw(context, kind, x + 6, y + 7);
    TINY_FONT.draw(context, kind === 'coin' ? 'PRIORITY UP' : 'INVINCIBLE', x + 18, y, { colour });
    TINY_FONT.draw(context, (framesLeft / FRAMES_PER_SECOND).toFixed(1), x + width, y, { align: 'right' });
    drawBar(context, { x: x + 18, y: y + 8, width: width - 18, height: 4 }, framesLeft / frames, colour);
  }
}

// The four corners of the display. They lie over the buildings, and leave the road clear.
import type { Rect } from '../../../model/core/geometry';
import { formatTicks } from '../../../model/core/time';
import type { Medal, Priority } from '../../../model/taxi/kinds';
import { FRAMES_PER_SECOND, FRAMES_PER_TICK, FULL_HEALTH, POWERS, SHIFT } from '../../../model/taxi/tuning';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { Readout, type ReadoutDesign } from '../../core/Readout';
import { SCREEN } from '../layout';
import type { TaxiDrawContext } from '../TaxiDrawContext';
import { itemSheet } from '../sheets';
import { drawPlate, moneyText, PRIORITY_COLOURS } from './parts';

const WIDTH = 104;
const MARGIN = 3;
const PADDING = 5;
const INNER_WIDTH = WIDTH - 2 * PADDING;
const HEIGHTS = { top: 44, bottom: 52, power: 23 };
const LEFT = MARGIN;
const RIGHT = SCREEN.width - MARGIN - WIDTH;
const BOTTOM = SCREEN.height - MARGIN - HEIGHTS.bottom;
const LABEL = { colour: PALETTE.silver } as const;

/** How far down the top corners' plates reach. */
export const TOP_PLATES_BOTTOM = MARGIN + HEIGHTS.top;

export const PAY_PLATE: Rect = { x: LEFT, y: MARGIN, width: WIDTH, height: HEIGHTS.top };

const POWER_LOOKS = [
  { kind: 'coin', name: 'PRIORITY UP', frames: POWERS.coinFrames, colour: PALETTE.gold },
  { kind: 'invincibility', name: 'INVINCIBLE', frames: POWERS.invincibilityFrames, colour: PALETTE.cyan },
] as const;

const HEALTH_ROWS = [
  ['taxiIcon', 'TAXI'],
  ['driverIcon', 'DRIVER'],
  ['passengerIcon', 'PASSENGER'],
] as const;

export class Dashboard {
  private readonly pay = new Readout(PAY);
  private readonly others = [new Readout(TIME), new Readout(TRIP), new Readout(HEALTH)];

  /** `shownCents` counts up to the true pay. */
  draw(drawContext: TaxiDrawContext, shownCents: number): void {
    this.pay.draw(drawContext.context, { drawContext, shownCents });
    for (const corner of this.others) corner.draw(drawContext.context, drawContext);
    drawPowers(drawContext);
  }
}

/** Draws a plate, and gives the room inside it. */
function plate(context: CanvasRenderingContext2D, height: number, edge?: string, x = 0, y = 0): Rect {
  drawPlate(context, { x, y, width: WIDTH, height }, edge);
  return { x: x + PADDING, y: y + PADDING, width: INNER_WIDTH, height: height - 2 * PADDING };
}

interface Pay {
  readonly cents: number;
  readonly isCounting: boolean;
  readonly goal: string;
  readonly goalCents: number;
}

const PAY: ReadoutDesign<{ drawContext: TaxiDrawContext; shownCents: number }, Pay> = {
  area: PAY_PLATE,

  read: ({ drawContext: { world, options }, shownCents }) => ({
    cents: shownCents,
    isCounting: shownCents < world.meter.cents,
    goal: world.mode.targetCents === null ? 'BEST' : 'TARGET',
    goalCents: world.mode.targetCents ?? Math.max(shownCents, Math.round(options.bestScore * 100)),
  }),

  paint(context, { cents, isCounting, goal, goalCents }) {
    const { x, y, width } = plate(context, HEIGHTS.top, isCounting ? PALETTE.gold : undefined);
    const pay = moneyText(cents);
    TINY_FONT.draw(context, 'PAY', x, y, LABEL);
    TINY_FONT.draw(context, `${goal} ${moneyText(goalCents)}`, x + width, y, { ...LABEL, align: 'right' });
    FONT.draw(context, pay, x + width, y + 10, {
      colour: [PALETTE.cream, PALETTE.gold, PALETTE.orange],
      scale: FONT.widthOf(pay, 2) <= width ? 2 : 1,
      align: 'right',
    });
    drawBar(context, { x, y: y + 29, width, height: 5 }, cents / Math.max(1, goalCents), PALETTE.gold);
  },
};

interface Time {
  readonly text: string;
  readonly barPx: number;
  readonly isShort: boolean;
  readonly isLit: boolean;
  readonly medal: Medal | null;
}

const TIME: ReadoutDesign<TaxiDrawContext, Time> = {
  area: { x: RIGHT, y: MARGIN, width: WIDTH, height: HEIGHTS.top },

  read({ world, blink, showsMedals }) {
    const { remaining, secondsLeft } = world.clock;
    const fullFrames = world.mode.faresAddTime ? SHIFT.frames : world.mode.startFrames;
    const isShort = secondsLeft <= SHIFT.countdownSeconds;
    return {
      text: formatTicks(remaining.framesLeft / FRAMES_PER_TICK),
      barPx: Math.ceil((INNER_WIDTH * remaining.framesLeft) / fullFrames),
      isShort,
      isLit: isShort && blink,
      medal: showsMedals && world.mode.targetCents !== null ? world.medalInReach : null,
    };
  },

  paint(context, { text, barPx, isShort, isLit, medal }) {
    const { x, y, width } = plate(context, HEIGHTS.top, isLit ? PALETTE.red : undefined);
    const colour = isShort ? [PALETTE.pink, PALETTE.red] : [PALETTE.white, PALETTE.ice, PALETTE.cyan];
    TINY_FONT.draw(context, 'TIME LEFT', x, y, LABEL);
    FONT.draw(context, text, x, y + 10, { colour, scale: 2 });
    drawBar(context, { x, y: y + 29, width, height: 5 }, barPx / width, isShort ? PALETTE.red : PALETTE.cyan);
    if (medal !== null) itemSheet.draw(context, medal, x + width - 9, y + 12);
  },
};

interface Fare {
  readonly fareCents: number;
  readonly penaltyCents: number;
  readonly priority: Priority;
  readonly hasCoin: boolean;
}

const TRIP: ReadoutDesign<TaxiDrawContext, { isHired: boolean; fare: Fare | null }> = {
  area: { x: LEFT, y: BOTTOM, width: WIDTH, height: HEIGHTS.bottom },

  read({ world }) {
    const { trip, currentTrip } = world.meter;
    if (trip === null) return { isHired: false, fare: null };
    const { fareCents, penaltyCents, priority, hasCoin } = trip;
    return { isHired: currentTrip !== null, fare: { fareCents, penaltyCents, priority, hasCoin } };
  },

  paint(context, { isHired, fare }) {
    const { x, y, width } = plate(context, HEIGHTS.bottom, isHired ? PALETTE.lime : undefined);
    const title = isHired ? 'THIS TRIP' : fare ? 'LAST TRIP' : 'NO TRIP YET';
    TINY_FONT.draw(context, title, x, y, { colour: isHired ? PALETTE.lime : PALETTE.white });
    if (!isHired) TINY_FONT.draw(context, 'FOR HIRE', x + width, y, { colour: PALETTE.gold, align: 'right' });

    const lines = [
      ['FARE', fare && moneyText(fare.fareCents), PALETTE.white],
      [
        'PRIORITY',
        fare && `${fare.hasCoin ? '↑ ' : ''}${fare.priority}`,
        PRIORITY_COLOURS[fare?.priority ?? 3],
      ],
      ['PENALTY', fare && moneyText(fare.penaltyCents), fare?.penaltyCents ? PALETTE.red : PALETTE.silver],
    ] as const;
    for (const [row, [label, value, colour]] of lines.entries()) {
      TINY_FONT.draw(context, label, x, y + 12 + row * 12, LABEL);
      FONT.draw(context, value ?? '-', x + width, y + 11 + row * 12, { colour, align: 'right' });
    }
  },
};

const HEALTH: ReadoutDesign<TaxiDrawContext, readonly (number | undefined)[]> = {
  area: { x: RIGHT, y: BOTTOM, width: WIDTH, height: HEIGHTS.bottom },

  read: ({ world: { street, meter } }) => [
    street.taxi.health,
    street.driver.health,
    meter.currentTrip?.passenger.health,
  ],

  paint(context, healths) {
    const { x, y, width } = plate(context, HEIGHTS.bottom);
    for (const [row, [icon, label]] of HEALTH_ROWS.entries()) {
      const health = healths[row];
      const top = y + row * 15;
      const share = (health ?? 0) / FULL_HEALTH;
      const bar = { x: x + 16, y: top + 7, width: width - 16, height: 4 };
      itemSheet.draw(context, icon, x + 6, top + 6, health === undefined ? { tint: PALETTE.dusk } : {});
      TINY_FONT.draw(context, label, x + 16, top, LABEL);
      TINY_FONT.draw(context, String(health ?? '-'), x + width, top, { align: 'right' });
      drawBar(context, bar, share, share > 0.5 ? PALETTE.green : PALETTE.red);
    }
  },
};

/** They count down in tenths of a second, too fast to be worth keeping a picture of. */
function drawPowers({ context, world }: TaxiDrawContext): void {
  const { powers } = world.street;
  const running = POWER_LOOKS.filter(({ kind }) => powers[kind].isRunning);
  for (const [row, { kind, name, frames, colour }] of running.entries()) {
    const top = BOTTOM - (row + 1) * (HEIGHTS.power + 2);
    const { x, y, width } = plate(context, HEIGHTS.power, colour, RIGHT, top);
    const { framesLeft } = powers[kind];
    itemSheet.draw(context, kind, x + 6, y + 7);
    TINY_FONT.draw(context, name, x + 18, y, { colour });
    TINY_FONT.draw(context, (framesLeft / FRAMES_PER_SECOND).toFixed(1), x + width, y, { align: 'right' });
    drawBar(context, { x: x + 18, y: y + 8, width: width - 18, height: 4 }, framesLeft / frames, colour);
  }
}

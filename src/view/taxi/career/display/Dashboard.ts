// The plates in the corners. They lie over the buildings, and leave the road clear.
import type { Rect } from '../../../../model/core/geometry';
import { formatTicks, TICKS_PER_SECOND } from '../../../../model/core/time';
import type { PassengerKind } from '../../../../model/taxi/career/kinds';
import { CAREER, SHAVE } from '../../../../model/taxi/career/tuning';
import { drawBar } from '../../../core/drawBar';
import { PALETTE } from '../../../core/palette';
import { FONT, TINY_FONT } from '../../../core/PixelFont';
import { Readout, type ReadoutDesign } from '../../../core/Readout';
import { GOLD } from '../../display/banners';
import { drawPlate, moneyText } from '../../display/parts';
import { SCREEN } from '../../layout';
import { itemSheet, trafficSheet } from '../../sheets';
import type { CareerDrawContext } from '../CareerDrawContext';
import { CAST, drawFace } from '../cast';
import { dollars, signedDollars } from './words';

const WIDTH = 104;
const PADDING = 5;
const INNER = WIDTH - 2 * PADDING;
const [LEFT, RIGHT] = [3, SCREEN.width - 3 - WIDTH];
const LABEL = { colour: PALETTE.silver } as const;
const ICE = [PALETTE.white, PALETTE.ice, PALETTE.cyan];
const ALARM = [PALETTE.pink, PALETTE.red];
const SHORT_RIDE_SECONDS = 4;
const KMH_PER_SPEED = 22;

export const RIDE_PLATE: Rect = { x: LEFT, y: SCREEN.height - 3 - 74, width: WIDTH, height: 74 };
const CAB_PLATE: Rect = { x: RIGHT, y: SCREEN.height - 3 - 52, width: WIDTH, height: 52 };
export const COMBO_PLATE: Rect = { x: RIGHT, y: CAB_PLATE.y - 2 - 38, width: WIDTH, height: 38 };

export class Dashboard {
  private readonly ofNight = [new Readout(TAKINGS), new Readout(CLOCK)];
  private readonly ofRide = new Readout(RIDE);
  private readonly ofCab = [new Readout(COMBO), new Readout(CAB)];

  /** An event has no rent, and a clock of its own. Some have no fares either. */
  draw(drawContext: CareerDrawContext): void {
    const { context, options, night } = drawContext;
    if (options.isInEvent !== true) for (const plate of this.ofNight) plate.draw(context, drawContext);
    if (night.meter.ride !== null || night.plan.passengers.length > 0) this.ofRide.draw(context, drawContext);
    for (const plate of this.ofCab) plate.draw(context, drawContext);
  }
}

/** A readout on a plate, painted from inside its padding. */
function plated<Readings extends { readonly edge?: string }>(
  design: ReadoutDesign<CareerDrawContext, Readings>,
): typeof design {
  return {
    ...design,
    paint(context, readings) {
      drawPlate(context, { ...design.area, x: 0, y: 0 }, readings.edge);
      context.translate(PADDING, PADDING);
      design.paint(context, readings);
      context.translate(-PADDING, -PADDING);
    },
  };
}

function bar(y: number, height = 4): Rect {
  return { x: 0, y, width: INNER, height };
}

const TAKINGS = plated({
  area: { x: LEFT, y: 3, width: WIDTH, height: 58 },

  read: ({ night: { meter, rentCents, stars } }) => ({
    cents: meter.cents,
    rentCents,
    stars,
    edge: stars > 0 ? PALETTE.lime : undefined,
  }),

  paint(context, { cents, rentCents, stars }) {
    const takings = moneyText(cents);
    const nextCents = Math.ceil(((CAREER.stars[stars] ?? 0) * rentCents) / 100) * 100;
    TINY_FONT.draw(context, 'TAKINGS', 0, 0, LABEL);
    FONT.draw(context, takings, INNER, 10, {
      colour: GOLD,
      scale: FONT.widthOf(takings, 2) <= INNER ? 2 : 1,
      align: 'right',
    });
    TINY_FONT.draw(context, `RENT ${dollars(rentCents)}`, INNER, 0, { align: 'right' });
    drawBar(context, bar(29, 5), cents / rentCents, stars > 0 ? PALETTE.lime : PALETTE.gold);
    for (const star of CAREER.stars.keys())
      trafficSheet.draw(context, star < stars ? 'star' : 'noStar', 6 + star * 13, 43);
    if (nextCents > 0)
      TINY_FONT.draw(context, `NEXT ${dollars(nextCents)}`, INNER, 41, { ...LABEL, align: 'right' });
  },
});

const CLOCK = plated({
  area: { x: RIGHT, y: 3, width: WIDTH, height: 44 },

  read({ night: { ticksLeft, number, plan, stage }, world, blink }) {
    const isShort = ticksLeft <= CAREER.countdownSeconds * TICKS_PER_SECOND;
    return {
      title: world.isSingleNight ? plan.name : `${number}. ${plan.name}`,
      time: ticksLeft > 0 || world.phase !== 'driving' ? formatTicks(ticksLeft) : null,
      footnote:
        stage === 'lastFare'
          ? 'GET MAGS TO HER PLANE'
          : world.isSingleNight
            ? 'ONE NIGHT ONLY'
            : `SPARE TRIES ${world.retriesLeft}`,
      isShort,
      edge: isShort && blink ? PALETTE.red : undefined,
    };
  },

  paint(context, { title, time, footnote, isShort }) {
    TINY_FONT.draw(context, title, 0, 0, LABEL);
    if (time === null) FONT.draw(context, 'LAST FARE!', 0, 13, { colour: ALARM });
    else FONT.draw(context, time, 0, 10, { colour: isShort ? ALARM : ICE, scale: 2 });
    TINY_FONT.draw(context, footnote, 0, 29, LABEL);
  },
});

interface RideReadings {
  readonly edge?: string;
  readonly ride: {
    passenger: PassengerKind;
    fareCents: number;
    tipCents: number;
    seconds: number;
    barPx: number;
  } | null;
}

const RIDE = plated<RideReadings>({
  area: RIDE_PLATE,

  read({ night: { meter } }) {
    if (meter.ride === null) return { ride: null };
    const { passenger, fareCents, tipCents, ticksLeft, allowedTicks } = meter.ride;
    const [seconds, barPx] = [
      Math.ceil(ticksLeft / TICKS_PER_SECOND),
      Math.ceil((INNER * ticksLeft) / allowedTicks),
    ];
    return { ride: { passenger, fareCents, tipCents, seconds, barPx }, edge: CAST[passenger].colour };
  },

  paint(context, { ride }) {
    if (ride === null) {
      itemSheet.draw(context, 'taxiIcon', INNER / 2, 14);
      FONT.draw(context, 'FOR HIRE', INNER / 2, 26, { colour: GOLD, align: 'centre' });
      return TINY_FONT.draw(context, 'STOP IN A YELLOW BAY', INNER / 2, 42, { ...LABEL, align: 'centre' });
    }
    const { passenger, fareCents, tipCents, seconds, barPx } = ride;
    const { name, wants, colour } = CAST[passenger];
    const isShort = seconds <= SHORT_RIDE_SECONDS;
    drawFace(context, passenger, 0, -1, 2);
    FONT.draw(context, name, INNER, 0, { colour, align: 'right' });
    FONT.draw(context, formatTicks(seconds * TICKS_PER_SECOND), INNER, 13, {
      colour: isShort ? ALARM : ICE,
      scale: 2,
      align: 'right',
    });
    drawBar(context, bar(31), barPx / INNER, isShort ? PALETTE.red : PALETTE.cyan);
    TINY_FONT.draw(context, wants, INNER / 2, 39, { colour, align: 'centre' });
    TINY_FONT.draw(context, 'FARE', 0, 49, LABEL);
    TINY_FONT.draw(context, 'TIP', INNER, 49, { ...LABEL, align: 'right' });
    FONT.draw(context, dollars(fareCents), 0, 57);
    FONT.draw(context, signedDollars(tipCents), INNER, 57, {
      colour: tipCents < 0 ? PALETTE.pink : PALETTE.lime,
      align: 'right',
    });
  },
});

const COMBO = plated({
  area: COMBO_PLATE,

  read: ({
    night: {
      meter: { combo, multiplier },
    },
  }) => ({ combo, multiplier, edge: multiplier === SHAVE.topMultiplier ? PALETTE.gold : undefined }),

  paint(context, { combo, multiplier }) {
    const isTop = multiplier === SHAVE.topMultiplier;
    TINY_FONT.draw(context, 'COMBO', 0, 0, LABEL);
    TINY_FONT.draw(context, 'TIPS', INNER, 0, { ...LABEL, align: 'right' });
    FONT.draw(context, String(combo), 0, 8, { colour: combo > 0 ? ICE : PALETTE.steel, scale: 2 });
    FONT.draw(context, `×${multiplier}`, INNER, 8, {
      colour: multiplier > 1 ? GOLD : PALETTE.steel,
      scale: 2,
      align: 'right',
    });
    drawBar(context, bar(25, 3), isTop ? 1 : (combo % SHAVE.comboPerStep) / SHAVE.comboPerStep, PALETTE.gold);
  },
});

const CAB = plated({
  area: CAB_PLATE,

  read: ({ night: { cab } }) => ({
    kmh: Math.round((Math.abs(cab.speed) * KMH_PER_SPEED) / 2) * 2,
    fuelPx: Math.ceil((INNER * cab.fuelTicks) / cab.spec.tankTicks),
    body: cab.body,
    fullBody: cab.spec.body,
    edge: cab.isBoosting ? PALETTE.cyan : undefined,
  }),

  paint(context, { kmh, fuelPx, body, fullBody }) {
    TINY_FONT.draw(context, 'BOOST', 0, 3, LABEL);
    TINY_FONT.draw(context, 'KM/H', INNER, 3, { ...LABEL, align: 'right' });
    FONT.draw(context, String(kmh), INNER - 20, 1, { align: 'right' });
    drawBar(context, bar(11, 8), fuelPx / INNER, PALETTE.cyan);
    TINY_FONT.draw(context, 'BODYWORK', 0, 26, LABEL);
    const pitch = Math.floor((INNER + 2) / fullBody);
    for (let panel = 0; panel < fullBody; panel++)
      drawBar(
        context,
        { x: panel * pitch, y: 34, width: pitch - 2, height: 7 },
        Number(panel < body),
        body > 1 ? PALETTE.green : PALETTE.red,
      );
  },
});

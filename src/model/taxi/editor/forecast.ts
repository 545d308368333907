// What a route should pay a steady driver who takes its best fares and every coin.
import type { Vector } from '../../core/geometry';
import type { Medal } from '../kinds';
import { fareCents } from '../money';
import { isBehind, isFarFromRoad, PRIORITY_WITH_COIN } from '../routes/reach';
import type { Booking } from '../routes/Route';
import type { Layout } from '../routes/RoutePlan';
import { settled, silverOf } from '../routes/settings';
import { FRAMES_PER_SECOND, POWERS } from '../tuning';
import { bestFares, countWhile } from './bestFares';
import { layoutOf, shiftFramesOf, type RouteDraft } from './RouteDraft';
import { Timetable, type TimedRide } from './Timetable';

export interface FareOutlook {
  /** `overlapped` is passed over for fares that pay more, and `late` ends after the time has run out. */
  readonly fate: 'taken' | 'late' | 'overlapped' | 'unreachable';
  readonly dryCents: number;
  readonly cents: number;
  /** Why it pays more than in dry weather. */
  readonly lift: 'rain' | 'coin' | null;
}

export interface Win {
  readonly frame: number;
  readonly medal: Medal;
}

export interface Forecast {
  readonly timetable: Timetable;
  /** Of the fares on the timetable. `outlookOf` knows the rest too. */
  readonly outlooks: ReadonlyMap<Booking, FareOutlook>;
  /** These three are of the fares that are taken. */
  readonly fares: number;
  readonly dryCents: number;
  readonly cents: number;
  readonly targetCents: number;
  /** Null if the fares fall short. */
  readonly win: Win | null;
}

export function forecastOf(draft: RouteDraft): Forecast {
  const { target, traffic } = settled(draft.settings);
  const { taxi, placements, showers } = layoutOf(draft);
  const bookings = placements.filter((placement) => placement.kind === 'passenger');
  const timetable = new Timetable(
    taxi,
    bestFares(bookings.filter((booking) => isReachable(booking, taxi))),
    traffic,
  );
  const coinFrames = placements
    .filter(({ kind, y }) => kind === 'coin' && y <= taxi.y)
    .map(({ y }) => timetable.frameAt(y))
    .sort((a, b) => a - b);

  const outlooks = new Map<Booking, FareOutlook>();
  const targetCents = Math.round(100 * target);
  const lastFrame = shiftFramesOf(draft);
  const totals = { fares: 0, dryCents: 0, cents: 0 };
  let win: Win | null = null;
  for (const ride of timetable.rides) {
    const pay = payFor(ride, showers, coinFrames);
    const isLate = ride.endFrame > lastFrame;
    outlooks.set(ride.booking, { fate: isLate ? 'late' : 'taken', ...pay });
    if (isLate) continue;
    totals.fares++;
    totals.dryCents += pay.dryCents;
    totals.cents += pay.cents;
    if (totals.cents >= targetCents) win ??= { frame: ride.endFrame, medal: medalAt(ride.endFrame, draft) };
  }
  return { timetable, outlooks, ...totals, targetCents, win };
}

export function outlookOf(booking: Booking, taxi: Vector, { outlooks }: Forecast): FareOutlook {
  const cents = fareCents(booking.yDistance, booking.priority);
  const fate = isReachable(booking, taxi) ? 'overlapped' : 'unreachable';
  return outlooks.get(booking) ?? { fate, dryCents: cents, cents, lift: null };
}

function isReachable({ x, y }: Booking, taxi: Vector): boolean {
  return !isFarFromRoad(x) && !isBehind(y, taxi);
}

function payFor(
  { booking, startFrame, endFrame }: TimedRide,
  showers: Layout['showers'],
  coinFrames: readonly number[],
): Omit<FareOutlook, 'fate'> {
  const { yDistance, priority, hasUmbrella } = booking;
  const shower = showers[countWhile(showers.length, (index) => (showers[index]?.[0] ?? 0) <= endFrame) - 1];
  const coin = coinFrames[countWhile(coinFrames.length, (index) => (coinFrames[index] ?? 0) <= endFrame) - 1];
  const isSoaked = !hasUmbrella && shower !== undefined && endFrame < shower[1];
  const hasCoin = coin !== undefined && coin + POWERS.coinFrames > startFrame;

  const lifted = isSoaked ? 1 : hasCoin ? PRIORITY_WITH_COIN[priority] : priority;
  return {
    dryCents: fareCents(yDistance, priority),
    cents: fareCents(yDistance, lifted),
    lift: lifted === priority ? null : isSoaked ? 'rain' : 'coin',
  };
}

function medalAt(frame: number, { settings }: RouteDraft): Medal {
  const { time, medals } = settled(settings);
  const secondsLeft = time - frame / FRAMES_PER_SECOND;
  if (secondsLeft >= medals.gold) return 'gold';
  return secondsLeft >= silverOf(medals) ? 'silver' : 'bronze';
}

// The Pentathlon's events in the cab of Career. Each has a road of its own, since a career's nights may be retuned.
import { clamp } from '../../core/geometry';
import type { PentathlonEvent } from '../../core/PentathlonEvent';
import { CareerWorld } from '../career/CareerWorld';
import type { PartId } from '../career/garage/parts';
import type { NightPlan } from '../career/nights';
import { CareerMind } from '../career/pilots/CareerMind';
import { PX_PER_METRE, ROAD } from '../career/tuning';
import type { TaxiInput } from '../TaxiInput';

type Event = PentathlonEvent<CareerWorld, TaxiInput>;

interface Row extends Omit<Event, 'mode' | 'rulesVersion' | 'options' | 'createWorld'> {
  readonly road: Pick<NightPlan, 'district' | 'gapPx'> & Partial<NightPlan>;
  readonly parts?: readonly PartId[];
}

const OPEN_ROAD = {
  rentCents: 0,
  fareShare: 1,
  layout: 'open',
  restlessTicks: 420,
  vehicles: ['saloon', 'saloon', 'saloon', 'van', 'bike'],
  features: ['clear', 'trail'],
  passengers: [],
} as const;

/** Easy, for its bodywork and its patient passengers. */
function eventOf({ road, parts = [], ...row }: Row): Event {
  const plan = { ...OPEN_ROAD, name: row.name, briefing: row.objective, seconds: row.seconds, ...road };
  return {
    ...row,
    mode: 'career',
    rulesVersion: 1,
    options: { difficulty: 'easy' },
    createWorld: ({ seed, options }) => new CareerWorld(seed, options.difficulty, { number: 1, plan, parts }),
  };
}

function blocksDriven({ night }: CareerWorld): number {
  return -night.cab.furthestY / ROAD.blockPx;
}

function hasLostRide({ night, stats }: CareerWorld): boolean {
  return night.meter.ride === null && stats.fares === 0;
}

/** A race to drop off whoever is aboard. */
const ONE_RIDE = {
  label: 'Fares',
  target: 1,
  countOf: ({ stats }) => stats.fares,
  progressOf: (world) => blocksDriven(world) / (world.night.plan.aboard?.blocks ?? 1),
  hasFailed: hasLostRide,
} as const satisfies Partial<Event>;

/** Each block but the first has its crossing in the middle. */
const crossingsPassed = (world: CareerWorld): number => blocksDriven(world) - 0.5;
const CROSSINGS = 9;

const ROWS: readonly Row[] = [
  {
    id: 'cone-alley',
    name: 'Cone Alley',
    objective: 'Thread your fare through the roadworks, and stop in the green bay.',
    seconds: 45,
    road: {
      district: 'downtown',
      gapPx: 70,
      features: ['works'],
      aboard: { passenger: 'commuter', blocks: 10 },
    },
    ...ONE_RIDE,
    medals: { bronze: 32, silver: 21.5, gold: 19.5 },
  },
  {
    id: 'wrong-way',
    name: 'Wrong Way',
    objective: 'Build the longest combo of close shaves. Head-on ones count double.',
    seconds: 30,
    road: { district: 'oldTown', gapPx: 75, layout: 'twoWay' },
    label: 'Best combo',
    countOf: ({ stats }) => stats.bestCombo,
    medals: { bronze: 20, silver: 60, gold: 76 },
  },
  {
    id: 'amber-gambler',
    name: 'Amber Gambler',
    objective: 'Race across nine crossings, whatever the lights say.',
    seconds: 45,
    road: { district: 'market', gapPx: 75, features: ['crossing'] },
    label: 'Crossings',
    target: CROSSINGS,
    countOf: (world) => Math.floor(clamp(crossingsPassed(world), 0, CROSSINGS)),
    progressOf: (world) => blocksDriven(world) / (CROSSINGS + 0.5),
    medals: { bronze: 30, silver: 19.6, gold: 18.4 },
  },
  {
    id: 'wedding-cake',
    name: 'Wedding Cake',
    objective: 'Get the baker through the floods. A third crash ruins the cake.',
    seconds: 45,
    road: {
      district: 'harbour',
      gapPx: 150,
      features: ['flood'],
      isRaining: true,
      aboard: { passenger: 'baker', blocks: 8 },
    },
    ...ONE_RIDE,
    hasFailed: (world) => world.stats.crashes > 2 || hasLostRide(world),
    medals: { bronze: 32, silver: 20, gold: 18 },
  },
  {
    id: 'repo-men',
    name: 'Repo Men',
    objective: 'Flee as far as you can. When a chaser flashes, brake or boost.',
    seconds: 35,
    road: { district: 'bridge', gapPx: 70, isRaining: true, isHunted: true },
    label: 'Metres',
    countOf: ({ night }) => Math.floor(Math.abs(night.cab.furthestY) / PX_PER_METRE),
    medals: { bronze: 1400, silver: 2200, gold: 2400 },
  },
  {
    id: 'bull-bar',
    name: 'Bull Bar',
    objective: 'Boost into cars to throw them aside. Close shaves refill the boost.',
    seconds: 30,
    road: { district: 'airport', gapPx: 50, vehicles: ['saloon', 'saloon', 'saloon', 'van', 'van', 'bus'] },
    parts: ['bullBar', 'tank', 'dynamo'],
    label: 'Cars',
    countOf: ({ stats }) => stats.carsRammed,
    medals: { bronze: 10, silver: 27, gold: 35 },
    createMind: () => new CareerMind({ rams: true }),
  },
  {
    id: 'short-hops',
    name: 'Short Hops',
    objective: 'Take all you can in fares and tips. Nobody is going far.',
    seconds: 45,
    road: {
      district: 'park',
      gapPx: 80,
      rideBlocks: [1, 2],
      passengers: ['commuter', 'hurried', 'thrillSeeker', 'nervous', 'racer'],
    },
    label: 'Dollars',
    countOf: ({ night }) => Math.floor(night.meter.cents / 100),
    medals: { bronze: 70, silver: 125, gold: 160 },
  },
];

export const CAREER_EVENTS = ROWS.map(eventOf);

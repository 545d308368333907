import type { NonEmpty } from '../../core/NonEmpty';
import type { DistrictId, FeatureKind, PassengerKind, RoadLayout, VehicleKind } from './kinds';

export interface NightPlan {
  readonly name: string;
  /** What is new about it, for the garage's board. */
  readonly briefing: string;
  readonly district: DistrictId;
  readonly seconds: number;
  /** On Normal. A night with none is no part of a career's story. */
  readonly rentCents: number;
  /** Later districts pay better. */
  readonly fareShare: number;
  readonly layout: RoadLayout;
  /** The average road between one vehicle and the next, in any lane. */
  readonly gapPx: number;
  /** The average time between a driver's changes of lane. */
  readonly restlessTicks: number;
  /** In these three, what is listed twice comes twice as often. */
  readonly vehicles: NonEmpty<VehicleKind>;
  readonly features: NonEmpty<FeatureKind>;
  readonly passengers: readonly PassengerKind[];
  /** The shortest and longest ride, if not the usual. */
  readonly rideBlocks?: readonly [number, number];
  /** A ride that is under way when the night begins. */
  readonly aboard?: { readonly passenger: PassengerKind; readonly blocks: number };
  readonly isRaining?: true;
  /** Chasers come all night, whoever is aboard. */
  readonly isHunted?: true;
  /** Making the rent is not enough: the owner must then be driven to her plane. */
  readonly hasLastFare?: true;
}

const EVERYONE = ['commuter', 'hurried', 'nervous', 'thrillSeeker', 'tourist', 'baker', 'racer'] as const;

export const NIGHTS: NonEmpty<NightPlan> = [
  {
    name: 'Neon Mile',
    briefing: 'Buses pull up without warning, and the council has dug up the rest.',
    district: 'downtown',
    seconds: 120,
    rentCents: 15_000,
    fareShare: 1,
    layout: 'open',
    gapPx: 92,
    restlessTicks: 520,
    vehicles: ['saloon', 'saloon', 'saloon', 'van', 'bike', 'bus'],
    features: ['clear', 'clear', 'trail', 'works'],
    passengers: ['commuter', 'commuter', 'hurried', 'thrillSeeker'],
  },
  {
    name: 'Old Town',
    briefing: 'The left half of the road comes straight at you. A close shave there counts double.',
    district: 'oldTown',
    seconds: 130,
    rentCents: 32_000,
    fareShare: 1,
    layout: 'twoWay',
    gapPx: 125,
    restlessTicks: 480,
    vehicles: ['saloon', 'saloon', 'van', 'bike', 'bike'],
    features: ['clear', 'clear', 'trail'],
    passengers: ['commuter', 'hurried', 'thrillSeeker', 'nervous', 'tourist'],
  },
  {
    name: 'Lantern Market',
    briefing: 'Lights at every other corner. Wait for the green, or thread the cross traffic on red.',
    district: 'market',
    seconds: 140,
    rentCents: 43_000,
    fareShare: 1.25,
    layout: 'open',
    gapPx: 84,
    restlessTicks: 420,
    vehicles: ['saloon', 'saloon', 'van', 'van', 'bike', 'bike'],
    features: ['crossing', 'crossing', 'clear', 'trail'],
    passengers: ['commuter', 'hurried', 'thrillSeeker', 'nervous', 'baker', 'baker'],
  },
  {
    name: 'Park Drive',
    briefing: 'The road forks round long hedges: cash one way, boost the other. Mind which kerb you need.',
    district: 'park',
    seconds: 140,
    rentCents: 62_000,
    fareShare: 1.3,
    layout: 'divided',
    gapPx: 80,
    restlessTicks: 400,
    vehicles: ['saloon', 'saloon', 'van', 'bike', 'bike'],
    features: ['fork', 'fork', 'clear'],
    passengers: [...EVERYONE, 'racer'],
  },
  {
    name: 'Harbour Road',
    briefing: 'The tide is over the road. Water drags and will not steer, but a boost skims across it.',
    district: 'harbour',
    seconds: 150,
    rentCents: 73_000,
    fareShare: 1.55,
    layout: 'open',
    gapPx: 80,
    restlessTicks: 380,
    vehicles: ['saloon', 'saloon', 'van', 'van', 'lorry'],
    features: ['flood', 'flood', 'flood', 'trail'],
    passengers: [...EVERYONE, 'followed'],
    isRaining: true,
  },
  {
    name: 'Storm Bridge',
    briefing:
      'The repo men want the cab. When one draws level and flashes, brake or boost, and he spins out.',
    district: 'bridge',
    seconds: 150,
    rentCents: 93_000,
    fareShare: 1.65,
    layout: 'open',
    gapPx: 76,
    restlessTicks: 340,
    vehicles: ['saloon', 'saloon', 'saloon', 'van', 'bike', 'lorry'],
    features: ['clear', 'trail', 'works'],
    passengers: [...EVERYONE, 'followed', 'followed'],
    isRaining: true,
    isHunted: true,
  },
  {
    name: 'Airport Run',
    briefing: 'Make the last payment by dawn. Then get Mags to her plane, and the cab is yours.',
    district: 'airport',
    seconds: 150,
    rentCents: 110_000,
    fareShare: 1.95,
    layout: 'open',
    gapPx: 66,
    restlessTicks: 300,
    vehicles: ['saloon', 'saloon', 'saloon', 'van', 'bike', 'bus', 'lorry'],
    features: ['works', 'works', 'crossing', 'flood', 'trail', 'clear'],
    passengers: [...EVERYONE, 'hurried', 'followed'],
    hasLastFare: true,
  },
];

/** Nights count from 1. */
export function planOf(night: number): NightPlan {
  const plan = NIGHTS[night - 1];
  if (plan === undefined) throw new RangeError(`A career has nights 1 to ${NIGHTS.length}, not ${night}.`);
  return plan;
}

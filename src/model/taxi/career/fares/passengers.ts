import type { PassengerKind, Sensation } from '../kinds';

export interface Temperament {
  readonly fareShare: number;
  /** Multiplies the ride's clock. */
  readonly patienceShare: number;
  /** Paid for each second left on it. */
  readonly centsPerSecond: number;
  /** What each sensation adds to the tip, or takes from it. The combo multiplies a tip for a close shave. */
  readonly tips: Readonly<Partial<Record<Sensation, number>>>;
  /** Brings chasers. */
  readonly isFollowed?: true;
}

export const PASSENGERS: Readonly<Record<PassengerKind, Temperament>> = {
  commuter: { fareShare: 1, patienceShare: 1, centsPerSecond: 60, tips: { shave: 45, crash: -400 } },
  hurried: {
    fareShare: 1,
    patienceShare: 0.85,
    centsPerSecond: 350,
    tips: { shave: 30, redLight: 400, crash: -400 },
  },
  nervous: {
    fareShare: 1.75,
    patienceShare: 1.3,
    centsPerSecond: 0,
    tips: { shave: -200, boost: -150, redLight: -800, crash: -1500 },
  },
  thrillSeeker: {
    fareShare: 0.65,
    patienceShare: 1.05,
    centsPerSecond: 30,
    tips: { shave: 100, redLight: 500, crash: -200 },
  },
  tourist: { fareShare: 0.85, patienceShare: 1.2, centsPerSecond: 0, tips: { kerbside: 85, crash: -600 } },
  baker: {
    fareShare: 1.7,
    patienceShare: 1.2,
    centsPerSecond: 30,
    tips: { hardBraking: -400, crash: -1800 },
  },
  racer: {
    fareShare: 0.8,
    patienceShare: 0.95,
    centsPerSecond: 60,
    tips: { boost: 170, shave: 30, crash: -400 },
  },
  followed: {
    fareShare: 1.5,
    patienceShare: 1.05,
    centsPerSecond: 60,
    tips: { shave: 40, crash: -800 },
    isFollowed: true,
  },
  owner: {
    fareShare: 1.5,
    patienceShare: 0.95,
    centsPerSecond: 500,
    tips: { shave: 100, redLight: 500, crash: -400 },
    isFollowed: true,
  },
};

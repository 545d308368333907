// A Voyage's numbers and names. Its modules, sectors and formations are tables of their own, beside this one.
import type { ComboId, ModuleId } from './modules';
import type { SectorId } from './sectors';

export const VOYAGE = {
  stagesPerModule: 2,
  modulesOffered: 3,
  /** One in each sector. All of them earn the better ending. */
  lifeboats: 5,
  jailerPxPerTick: 0.9,
  /** Paid on winning. */
  pointsPerShip: 20_000,
  pointsPerLifeboat: 20_000,
} as const;

/**
 * `threat` is the stage of Arcade that the first and the last stage of a voyage are like. `armour` is a factor on
 * the odds of veterans, and `temper` on every mothership's numbers.
 */
export const LEVELS = {
  easy: {
    lives: 5,
    threat: [-2, 8],
    armour: 0.5,
    temper: { health: 0.8, rest: 1.5, signal: 1.3, shotSpeed: 0.85 },
  },
  normal: { lives: 3, threat: [0, 19], armour: 1, temper: { health: 1, rest: 1, signal: 1, shotSpeed: 1 } },
  hard: {
    lives: 3,
    threat: [4, 26],
    armour: 1.3,
    temper: { health: 1.15, rest: 0.7, signal: 0.9, shotSpeed: 1.15 },
  },
} as const;

/** By a sector's depth. They keep pace with a ship that gains a module every second stage. */
export const DEPTHS = [
  { flyBys: 0, waveOverlap: 8, veterans: { odds: 0, hits: 1 }, mostPellets: 6 },
  { flyBys: 1, waveOverlap: 10, veterans: { odds: 0.1, hits: 1 }, mostPellets: 7 },
  { flyBys: 1, waveOverlap: 12, veterans: { odds: 0.3, hits: 1 }, mostPellets: 8 },
  { flyBys: 2, waveOverlap: 14, veterans: { odds: 0.35, hits: 2 }, mostPellets: 9 },
  { flyBys: 2, waveOverlap: 16, veterans: { odds: 0.6, hits: 2 }, mostPellets: 10 },
] as const;

export const LENSES = {
  ys: [176, 206],
  radiusPx: 11,
  reachPx: 84,
  swingTicks: 900,
  splitAnglesDegrees: [-13, 13],
} as const;

export const ROCKS = {
  atStart: 3,
  everyTicks: 130,
  y: [132, 212],
  pxPerTick: [0.25, 0.55],
  sizes: [
    { radiusPx: 8, health: 4 },
    { radiusPx: 12, health: 8 },
  ],
} as const;

export const CONVOY = {
  xs: [40, 112, 184],
  y: 222,
  health: 2,
  hull: { width: 26, height: 12 },
  torpedoEveryTicks: 210,
  torpedoPxPerTick: 0.6,
  /** A torpedo comes from a fighter at least this far above the convoy. */
  leastRunPx: 100,
  burstAnglesDegrees: [-50, 0, 50],
  burstPxPerTick: 0.8,
  points: 1500,
} as const;

/** A shot leaves a light behind every `everyTicks`, which shrinks to nothing over `fadeTicks`. */
export const DARKNESS = { lampPx: 76, shotLightPx: 44, everyTicks: 6, fadeTicks: 70 } as const;

export const MERGING = { everyTicks: 70, reachPx: 36, pxPerTick: 0.2, touchPx: 3 } as const;

export const FLARES = { restTicks: 150, signalTicks: 80, burnTicks: 70, widthPx: 30, scatterPx: 20 } as const;

/** The pull swings from one side to the other and back. At its strongest it does this much on each tick. */
export const TIDE = { swingTicks: 840, shipPx: 0.4, enemyShotPx: 0.35, bulletDegrees: 0.6 } as const;

/** Each wall closes in and draws back, a quarter of a breath after the other. */
export const WALLS = { mostPx: 54, breathTicks: 660, topY: 196 } as const;

export const SECTOR_NAMES: Readonly<Record<SectorId, string>> = {
  harbour: 'Home Orbit',
  belt: 'Shatter Belt',
  lane: 'Trade Lane',
  veil: 'The Veil',
  reef: 'Spawning Reef',
  corona: 'Corona',
  maelstrom: 'Maelstrom',
  nest: 'The Nest',
};

export const MODULE_NAMES: Readonly<Record<ModuleId, string>> = {
  autoloader: 'Autoloader',
  railgun: 'Railgun',
  slugs: 'Heavy Slugs',
  wingGuns: 'Wing Guns',
  seeker: 'Seeker',
  capacitor: 'Capacitor',
  flak: 'Flak',
  arc: 'Arc Coil',
  interceptor: 'Interceptor',
  magazine: 'Magazine',
  foundry: 'Foundry',
  cluster: 'Cluster',
  warhead: 'Warhead',
  pulse: 'Pulse',
  failsafe: 'Failsafe',
  aegis: 'Aegis',
  battery: 'Battery',
  dynamo: 'Dynamo',
  thorns: 'Thorns',
  decoy: 'Decoy',
  towline: 'Towline',
  wingman: 'Wingman',
  thrusters: 'Thrusters',
  magnet: 'Magnet',
};

export const COMBO_NAMES: Readonly<Record<ComboId, string>> = {
  storm: 'Storm',
  hornets: 'Hornets',
  lance: 'Lance',
  carpet: 'Carpet',
  bulwark: 'Bulwark',
  armada: 'Armada',
};

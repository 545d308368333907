// The numbers of Escape. Its perks, waves, moves and floor plans are tables in their own folders.
import type { Size } from '../../core/geometry';
import type { Difficulty } from '../../core/RunOptions';
import type { GunKind } from '../kinds';
import type { GunSpec, ZombieSpec } from '../tuning';
import type { MissileKind, MoveId, PlaceId, UndeadKind } from './kinds';

export const TILE_PX = 24;
export const PLACE_SIZE: Size = { width: 720, height: 480 };
/** However broad a body is, it is this far from a wall that it stops, so all can go wherever one can. */
export const WALL_GAP_PX = 9;

export const PLACE_NAMES: Readonly<Record<PlaceId, string>> = {
  street: 'the High Street',
  market: 'the Supermarket',
  underground: 'the Underground',
  rooftop: 'the Rooftop',
};

export interface DifficultyRules {
  /** Multiply the zombies' health, how many come, and their speed. */
  readonly health: number;
  readonly crowd: number;
  readonly pace: number;
  /** Multiplies what the waves add to their health, so that the difficulties begin alike and grow apart. */
  readonly toughening: number;
  /** Each wave after the first makes every zombie faster by this share. */
  readonly paceAWave: number;
  /** Multiplies the time for which an attack is signalled. */
  readonly warning: number;
  readonly extraHearts: number;
  /** Hearts given back after each wave. A boss's wave gives them all back. */
  readonly healing: number;
  readonly score: number;
}

// prettier-ignore
export const DIFFICULTY_RULES: Readonly<Record<Difficulty, DifficultyRules>> = {
  easy:   { health: 0.7, crowd: 0.8, pace: 0.85, toughening: 0.15, paceAWave: 0.003, warning: 1.5, extraHearts: 2, healing: 3, score: 0.5 },
  normal: { health: 1,   crowd: 1,   pace: 1,    toughening: 1,    paceAWave: 0.018, warning: 1,   extraHearts: 0, healing: 2, score: 1 },
  hard:   { health: 1,   crowd: 1.1, pace: 1.03, toughening: 1.3 , paceAWave: 0.03 , warning: 1,   extraHearts: 0, healing: 1, score: 1.5 },
};

/** By how many play. All cash is paid to both, so with more of it about, things cost more. */
export const TEAMS = {
  1: { crowd: 1, bossHealth: 1, prices: 1, firstAidKits: 0 },
  2: { crowd: 1.8, bossHealth: 1.9, prices: 1.7, firstAidKits: 2 },
} as const;

export const ROLL = { ticks: 16, pxPerTick: 4.4, safeTicks: 22, rechargeTicks: 100 };
/** A hit throws back whatever stands near, so one mistake does not cost every heart. */
export const RECOIL = { radiusPx: 56, pushPx: 46 };
export const GRENADES_A_WAVE = 2;

export interface EscapeGun extends GunSpec {
  /** How many zombies a bullet goes through, beyond the first that it hits. */
  readonly pierces: number;
}

// prettier-ignore
export const ESCAPE_GUNS: Readonly<Record<GunKind, EscapeGun>> = {
  pistol:     { price: 0,  damage: 4,   shotsPerSecond: 3.5, spreadDegrees: 0, pushPx: 9,   pierces: 1, upgradePrice: 35, upgrade: { damage: 2.5, shotsPerSecond: 0.25 } },
  machineGun: { price: 0,  damage: 2,   shotsPerSecond: 9,   spreadDegrees: 5, pushPx: 2,   pierces: 0, upgradePrice: 35, upgrade: { damage: 1.2, shotsPerSecond: 1, spreadDegrees: -0.5 } },
  sniper:     { price: 40, damage: 16,  shotsPerSecond: 2.1, spreadDegrees: 0, pushPx: 30,  pierces: 6, upgradePrice: 40, upgrade: { damage: 8, shotsPerSecond: 0.25 } },
  laser:      { price: 50, damage: 2.2, shotsPerSecond: 10,  spreadDegrees: 0, pushPx: 0,   pierces: 2, upgradePrice: 40, upgrade: { damage: 1.2 } },
  minigun:    { price: 60, damage: 1.6, shotsPerSecond: 22,  spreadDegrees: 8, pushPx: 2.5, pierces: 0, upgradePrice: 40, upgrade: { damage: 0.9 } },
};

export const ROUND = { rangePx: 290, critFactor: 3, seekPx: 70, seekShare: 0.16, railGain: 1.25 };

/**
 * Whatever harm is not a gun's is given here for the first wave, and grows by this share of what the zombies'
 * toughness does. So a perk that was bought early is still worth having at the end.
 */
export const POWER_SHARE = 0.5;

export const BLASTS = {
  grenade: { radiusPx: 58, damage: 24 },
  barrel: { radiusPx: 72, damage: 40 },
  mine: { radiusPx: 44, damage: 14 },
  bomblet: { radiusPx: 36, damage: 10 },
  pop: { radiusPx: 28, damage: 3 },
  steam: { radiusPx: 30, damage: 5 },
  vent: { radiusPx: 90, damage: 12 },
  spite: { radiusPx: 110, damage: 30 },
} as const;
export type BlastKind = keyof typeof BLASTS;

export const BLAST_PUSH_SHARE = 0.6;
export const BARREL = { radiusPx: 7, fuseTicks: 8 };
export const MINE = { triggerPx: 12 };
export const BURN = { ticks: 180, everyTicks: 20, damage: 0.4, spreadPx: 8 };
export const FLAMES = { ticks: 200, most: 40 };
export const CHILL = { ticks: 100, pace: 0.55, bossPace: 0.85 };
export const LIGHTNING = { damage: 2.5, jumps: 3, reachPx: 80, stunTicks: 12 };
export const GADGET = { rangePx: 170, muzzlePx: 8, followShare: 0.06, orbitPx: 26 };
export const GADGET_GUNS = {
  drone: { reloadTicks: 30, damage: 1.6 },
  sentry: { reloadTicks: 12, damage: 1.4 },
} as const;
export const SAW = { orbitPx: 36, radiusPx: 8, degreesPerTick: 5, everyTicks: 4, damage: 2, pushPx: 10 };

export const CASH = { lifeTicks: 480, reachPx: 38, pxPerTick: 4.5, takenPx: 8 };
export const COMBO = { lastsTicks: 150, killsAStep: 20, most: 8 };
export const POINTS = { aDollar: 10, aWave: 200, aHeartLeft: 2000 };

/** How a kind fights while its health is above the next phase's share. */
export interface Phase {
  /** Taken in turn. */
  readonly moves: readonly MoveId[];
  readonly restTicks: number;
  readonly pace?: number;
}

export interface UndeadSpec extends ZombieSpec {
  /** As Game Over says it. */
  readonly name: string;
  /** They share its health equally. */
  readonly phases?: readonly Phase[];
  /** It comes no nearer than this while it can see its prey. */
  readonly standOffPx?: number;
  /** How many come together. */
  readonly pack: number;
}

const only = (move: MoveId, restTicks: number): Phase[] => [{ moves: [move], restTicks }];

// prettier-ignore
export const UNDEAD: Readonly<Record<UndeadKind, UndeadSpec>> = {
  frail:    { name: 'the horde',  health: 1,  pay: 0.2, pxPerTick: 0.85, radiusPx: 5,  weight: 0.7, pack: 10 },
  normal:   { name: 'a shambler', health: 3.5, pay: 1,  pxPerTick: 0.9, radiusPx: 8,  weight: 1,   pack: 3 },
  strong:   { name: 'a hard hat', health: 14, pay: 2,   pxPerTick: 0.6,  radiusPx: 10, weight: 2,   pack: 2 },
  runner:   { name: 'a runner',   health: 2.5, pay: 1,  pxPerTick: 1.5, radiusPx: 7,  weight: 0.8, pack: 3 },
  spitter:  { name: 'a spitter',  health: 6,  pay: 2,   pxPerTick: 0.75, radiusPx: 8,  weight: 1,   pack: 1, standOffPx: 130, phases: only('spit', 170) },
  brute:    { name: 'a brute',    health: 40, pay: 6,   pxPerTick: 0.55, radiusPx: 14, weight: 5,   pack: 1, phases: only('charge', 150) },
  bloater:  { name: 'a bloater',  health: 6,  pay: 2,   pxPerTick: 1.05, radiusPx: 10, weight: 1.5, pack: 1, phases: only('burst', 0) },
  riot:     { name: 'a riot cop', health: 6,  pay: 3,   pxPerTick: 0.7,  radiusPx: 9,  weight: 2.5, pack: 2 },
  digger:   { name: 'a digger',   health: 6,  pay: 3,   pxPerTick: 0.7,  radiusPx: 8,  weight: 1,   pack: 1, phases: only('erupt', 0) },
  screamer: { name: 'a screamer', health: 9,  pay: 4,   pxPerTick: 0.9,  radiusPx: 8,  weight: 1,   pack: 1, standOffPx: 150, phases: only('scream', 240) },

  wrecker: { name: 'the Wrecker', health: 800, pay: 30, pxPerTick: 0.6, radiusPx: 19, weight: 30, pack: 1, isBoss: true, phases: [
    { moves: ['slam', 'charge'], restTicks: 90 },
    { moves: ['charge', 'rain', 'charge', 'stomp'], restTicks: 55, pace: 1.25 },
  ] },
  butcher: { name: 'the Butcher', health: 1000, pay: 40, pxPerTick: 0.7, radiusPx: 19, weight: 30, pack: 1, isBoss: true, phases: [
    { moves: ['cleavers', 'charge'], restTicks: 90 },
    { moves: ['cleavers', 'leap', 'cleavers', 'charge'], restTicks: 75, pace: 1.15 },
    { moves: ['whirl', 'leap', 'cleavers'], restTicks: 65, pace: 1.3 },
  ] },
  conductor: { name: 'the Conductor', health: 1100, pay: 50, pxPerTick: 0.75, radiusPx: 16, weight: 30, pack: 1, isBoss: true, standOffPx: 110, phases: [
    { moves: ['trains', 'nova'], restTicks: 80 },
    { moves: ['trains', 'scream', 'nova'], restTicks: 60 },
    { moves: ['crossing', 'nova', 'crossing', 'scream'], restTicks: 45, pace: 1.3 },
  ] },
  patientZero: { name: 'Patient Zero', health: 1500, pay: 60, pxPerTick: 0.7, radiusPx: 24, weight: 60, pack: 1, isBoss: true, phases: [
    { moves: ['leap', 'nova', 'slam'], restTicks: 80 },
    { moves: ['rain', 'charge', 'nova', 'stomp'], restTicks: 60, pace: 1.15 },
    { moves: ['leap', 'nova', 'rain', 'charge', 'scream'], restTicks: 40, pace: 1.3 },
  ] },
};

export const MISSILES: Readonly<Record<MissileKind, { pxPerTick: number; radiusPx: number }>> = {
  spit: { pxPerTick: 2, radiusPx: 3 },
  cleaver: { pxPerTick: 2.3, radiusPx: 4 },
};

/** A shield covers the front, turns slowly, and takes this many times its bearer's health. */
export const SHIELD = { leastCosine: 0.35, degreesPerTick: 1.1, strength: 4 };
export const DIGGER = { pace: 2.4, surfacedTicks: 200 };
export const SCREAM = { radiusPx: 110, hasteTicks: 200, pace: 1.45, summons: 4 };
export const MARKED = { health: 5, pay: 5 };

export const ARRIVALS = { warningTicks: 50, bossWarningTicks: 120, clearPx: 120, packPx: 20, mostAlive: 600 };
/** A wave that outlasts its time turns on the players, and pays nothing more, so none can be farmed or stalled. */
export const OVERTIME = { pacePerMinute: 1.5, healthPerMinute: 3 };
export const TASK = { touchPx: 18, ringPx: 76, coastTicks: 150 };
export const PAUSES = { clearedTicks: 110, flightTicks: 480 };

/** The share of the perks that the trader carries on any one night, so that no build can be had twice running. */
export const STOCK_SHARE = { usual: 0.6, rare: 0.4 };

export const PRICES = {
  /** Each wave adds this share of a perk's first price. */
  riseAWave: 0.2,
  /** So does each perk held, which lets a poor night catch up, and keeps a rich one from buying the whole stock. */
  riseAPerk: 0.25,
  reroll: 3,
  rerollPerWave: 1,
  heart: 12,
  heartPerWave: 4,
  /** How long one of two may keep the other waiting. */
  lastOrdersTicks: 2700,
};

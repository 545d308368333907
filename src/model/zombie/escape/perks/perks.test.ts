import { expect, test } from 'vitest';
import { Cash } from '../Cash';
import type { EscapeWorld } from '../EscapeWorld';
import type { PerkId } from '../kinds';
import { aimAt, dummy, fireOnce, harmTo, only, play, put, quiet, step, toShop } from '../testing/play';
import { PERK_IDS, PERKS } from './perks';

const FIRE = { fire: true };
const EAST = { move: { x: 1, y: 0 } };

type Trial = {
  /** What the perk is meant to change. */
  measure: (world: EscapeWorld) => unknown;
  /** What that comes to without it, and with it. */
  gives: [unknown, unknown];
  beside?: PerkId[];
};

const shots = (world, ticks) => only(play(world, ticks, FIRE), 'shotFired').length;
const blasts = (events, kind) => only(events, 'blast').filter((blast) => blast.kind === kind).length;
const hurtAmong = (zombies) => zombies.filter((zombie) => harmTo(zombie) > 0).length;
const round = (value) => Math.round(value * 100) / 100;

/** Puts dummies out, acts, and counts those that came to harm. */
function hurt(places: number[][], act: (world: EscapeWorld) => unknown) {
  return (world) => {
    const zombies = places.map(([x, y]) => dummy(world, x!, y));
    act(world);
    return hurtAmong(zombies);
  };
}

function harmOfOneShot(world) {
  const zombie = dummy(world, 60);
  fireOnce(world);
  return round(harmTo(zombie));
}

function lob(world) {
  step(world, { ...aimAt(world, { x: world.player.x + 100, y: world.player.y }), grenade: true });
  return play(world, 70);
}

function livesAfterBite(world) {
  put(world, 'normal', 8);
  play(world, 3);
  return world.player.lives;
}

function walked(world, controls = {}) {
  play(world, 40, controls);
  const { x } = world.player;
  play(world, 10, { ...EAST, ...controls });
  return round(world.player.x - x);
}

const rollAndWait = (world) => [step(world, { ...EAST, roll: true }), play(world, 60)];
const wait = (world) => play(world, 120);

const TRIALS: Record<PerkId, Trial> = {
  hollowPoints: { measure: harmOfOneShot, gives: [4, 4.8] },
  hairTrigger: { measure: (world) => shots(world, 600), gives: [35, 42] },
  drillTips: { measure: hurt([[40], [60], [80], [100]], fireOnce), gives: [2, 3] },
  ricochet: {
    measure: hurt([[0, 50]], (world) => [step(world, aimAt(world, { x: -60, y: 0 })), fireOnce(world)]),
    gives: [0, 1],
  },
  bloodhound: { measure: hurt([[120, 24]], fireOnce), gives: [0, 1] },
  deadeye: {
    measure(world) {
      const zombie = dummy(world, 60);
      const events = [...play(world, 900, FIRE), ...play(world, 20)];
      const [fired, critical] = [only(events, 'shotFired').length, only(events, 'critical').length];
      expect(harmTo(zombie)).toBe(4 * fired + 8 * critical);
      return critical > 0;
    },
    gives: [false, true],
  },
  rearGuard: { measure: hurt([[60], [-60]], fireOnce), gives: [1, 2] },
  shrapnel: {
    measure(world) {
      put(world, 'frail', 40);
      fireOnce(world, 4);
      return world.arena.rounds.filter(({ kind }) => kind === 'turret').length;
    },
    gives: [0, 2],
  },
  splitShot: {
    measure(world) {
      const zombies = [-23, 0, 23].map((y) => dummy(world, 100, y));
      fireOnce(world);
      return zombies.map((zombie) => round(harmTo(zombie)));
    },
    gives: [
      [0, 4, 0],
      [1.96, 2.8, 1.96],
    ],
  },
  akimbo: { measure: harmOfOneShot, gives: [4, 6.8] },
  blastingCaps: {
    measure: (world) => [dummy(world, 50), blasts(play(world, 300, FIRE), 'pop') > 0][1],
    gives: [false, true],
  },
  railSlugs: {
    measure(world) {
      const beyondTheBus = [dummy(world, 0, -100), dummy(world, 0, -130)];
      step(world, aimAt(world, { x: -60, y: 0 }));
      fireOnce(world);
      return beyondTheBus.map(harmTo);
    },
    gives: [
      [0, 0],
      [16, 20],
    ],
  },
  heatVent: { measure: (world) => blasts(play(world, 330, FIRE), 'vent'), gives: [0, 1] },
  harness: { measure: (world) => walked(world, FIRE), gives: [11, 20] },

  incendiary: {
    measure(world) {
      const zombie = dummy(world, 60);
      const fired = shots(world, 60);
      play(world, 200);
      return harmTo(zombie) > 4 * fired;
    },
    gives: [false, true],
  },
  hotHeels: { measure: hurt([[20, 16]], rollAndWait), gives: [0, 1] },
  wildfire: {
    beside: ['incendiary'],
    measure: hurt([[60], [60, 18], [60, 36]], (world) => play(world, 160, FIRE)),
    gives: [1, 3],
  },
  cremation: {
    beside: ['incendiary'],
    measure: hurt([[60, 22]], (world) => [dummy(world, 60, 0, 14), play(world, 120, FIRE)]),
    gives: [0, 1],
  },
  arcRounds: {
    measure: hurt([[60], [60, 30], [60, 60], [60, 90]], (world) => play(world, 600, FIRE)),
    gives: [1, 3],
  },
  teslaCoil: { measure: hurt([[-50], [200]], wait), gives: [0, 1] },
  thunderclap: {
    measure(world) {
      const zombie = dummy(world, 110);
      step(world, { ...EAST, roll: true });
      play(world, 40);
      return [harmTo(zombie) > 0, zombie.stunTicks > 0];
    },
    gives: [
      [false, false],
      [true, true],
    ],
  },
  copperWire: {
    beside: ['teslaCoil'],
    measure: hurt([[40], [70], [100], [130], [160], [190], [220]], wait),
    gives: [3, 6],
  },
  frostRounds: {
    measure(world) {
      const zombie = Object.assign(put(world, 'normal', 120), { health: 100, weight: 1e9 });
      fireOnce(world, 20);
      return round((zombie.previousX - zombie.x) / zombie.pxPerTick);
    },
    gives: [1, 0.55],
  },
  brittle: { beside: ['frostRounds'], measure: harmOfOneShot, gives: [4, 5.4] },
  thermalShock: {
    beside: ['frostRounds', 'incendiary'],
    measure: hurt([[60], [60, 24]], (world) => play(world, 120, FIRE)),
    gives: [1, 2],
  },

  drone: {
    measure: hurt([[340]], (world) => [wait(world), play(world, 110, EAST), wait(world)]),
    gives: [0, 1],
  },
  sentry: {
    measure(world) {
      // The wave began at (12, -12), and the player is long gone from there.
      const zombie = dummy(world, 150, -96);
      play(world, 100, { move: { x: -1, y: 0 } });
      return harmTo(zombie) > 5;
    },
    gives: [false, true],
  },
  sawBlade: { measure: hurt([[40], [-40], [80]], wait), gives: [0, 2] },
  smartLink: {
    beside: ['drone', 'frostRounds'],
    measure: (world) => [dummy(world, 80), wait(world), world.arena.undead[0]!.chillTicks > 0][2],
    gives: [false, true],
  },
  partingGift: {
    measure(world) {
      const zombie = put(world, 'normal', -50);
      rollAndWait(world);
      return zombie.isGone;
    },
    gives: [false, true],
  },
  bandolier: {
    measure: (world) => only(play(world, 9, { grenade: true }), 'grenadeThrown').length,
    gives: [2, 4],
  },
  demolition: { measure: hurt([[100], [175]], lob), gives: [1, 2] },
  clusterBombs: { measure: (world) => blasts(lob(world), 'bomblet'), gives: [0, 4] },
  napalm: {
    measure(world) {
      lob(world);
      return hurt([[100]], wait)(world);
    },
    gives: [0, 1],
  },

  trainers: { measure: walked, gives: [20, 22.4] },
  acrobat: { measure: (world) => only(play(world, 420, { roll: true }), 'rolled').length, gives: [4, 6] },
  bigHeart: { measure: livesAfterBite, gives: [4, 5] },
  riotVest: { measure: livesAfterBite, gives: [4, 5] },
  secondWind: {
    measure(world) {
      world.player.lives = 4;
      for (let kill = 0; kill < 60; kill++) {
        put(world, 'frail', 60);
        fireOnce(world, 20);
      }
      return world.player.lives;
    },
    gives: [4, 5],
  },
  spite: { measure: hurt([[90]], livesAfterBite), gives: [0, 1] },
  magnet: {
    measure(world) {
      world.arena.cash.push(new Cash({ x: 0, y: 84 }, 3));
      wait(world);
      return world.player.stats.cash;
    },
    gives: [0, 3],
  },
  piggyBank: { measure: (world) => toShop(world, 100).player.stats.cash, gives: [100, 120] },
  looseChange: {
    measure: hurt([[-80]], (world) => [world.arena.cash.push(new Cash(world.player, 1)), wait(world)]),
    gives: [0, 1],
  },
  bloodMoney: {
    measure(world) {
      for (let kill = 0; kill < 40; kill++) {
        dummy(world, 60, 0, 1);
        fireOnce(world, 20);
      }
      return [world.player.stats.cash > 0, world.arena.pace];
    },
    gives: [
      [false, 1],
      [true, 1.08],
    ],
  },
  glassCannon: {
    measure: (world) => [harmOfOneShot(world), world.player.lives],
    gives: [
      [4, 5],
      [6.8, 3],
    ],
  },
  lastStand: {
    measure(world) {
      const healthy = shots(world, 120);
      world.player.lives = 2;
      return [healthy, shots(world, 120)];
    },
    gives: [
      [7, 7],
      [7, 12],
    ],
  },
};

test.each(PERK_IDS)('%s does what its card says', (id) => {
  const { measure, gives, beside = [] } = TRIALS[id];
  const { gun } = PERKS[id];
  expect([beside, [...beside, id]].map((perks) => measure(quiet({ perks, gun })))).toEqual(gives);
});

test('there are at least 36, with names of their own; some combine, and some have a price', () => {
  const perks = Object.values(PERKS);
  expect(new Set(perks.map(({ name }) => name)).size).toBe(perks.length);
  expect(perks.length).toBeGreaterThanOrEqual(36);
  expect(perks.filter(({ needs }) => needs).length).toBeGreaterThanOrEqual(5);
  expect(perks.filter(({ drawback }) => drawback).length).toBeGreaterThanOrEqual(3);
});

test('a second of the same perk adds as much again', () => {
  expect(harmOfOneShot(quiet({ perks: ['hollowPoints', 'hollowPoints'] }))).toBe(5.6);
});

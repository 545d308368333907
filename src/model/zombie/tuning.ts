// Every number of Zombie Escape. (0, 0) is the middle of the arena, and y points up.
import type { Size, Vector } from '../core/geometry';
import type { NonEmpty } from '../core/NonEmpty';
import type { AttackerKind, BulletKind, GunKind, Supply, ZombieKind } from './kinds';

export const FIELD: Size = { width: 480, height: 360 };
export const HORDE_ARENA: Size = { width: 1920, height: 1440 };

export const STREET = {
  start: { x: -213, y: -3 } satisfies Vector,
  entryReachPx: 170,
  /** The shop fronts along the top, which end at a side road. */
  frontageY: 150,
  cornerX: 190,
};

export const PLAYER = {
  radiusPx: 6,
  pxPerTick: 2,
  lives: 3,
  safeTicks: 60,
  muzzlePx: 25,
  edgeMarginPx: 12,
};

/** Keys point only eight ways, so they are drawn to a zombie from further off than a stick is. */
export const AIM_ASSIST = { keysDegrees: 25, stickDegrees: 7, rangePx: 300 };

/** For a seat with nothing to aim with. It sees less far than a mouse does, and takes time to turn. */
export const AUTO_AIM = { rangePx: 160, degreesPerTick: 6 };

/** What depends on how many play. */
export interface PartyRules {
  /** Of each seat, from the mode's start. */
  readonly startOffsets: NonEmpty<Vector>;
  /** Multiplies how many zombies come, bosses aside. */
  readonly crowdFactor: number;
  readonly bossesAtOnce: number;
  /** Each pays for one pick-up. */
  readonly firstAidKits: number;
  /** Each seat's moves and trigger work a cursor in the shop. One player has the window's own focus instead. */
  readonly shopsByCursor: boolean;
  /** The play that must pass before whoever opened the shop can open it again. */
  readonly shopWaitTicks: number;
}

// prettier-ignore
export const PARTIES: Readonly<Record<1 | 2, PartyRules>> = {
  1: { startOffsets: [{ x: 0, y: 0 }],                    crowdFactor: 1, bossesAtOnce: 1, firstAidKits: 0, shopsByCursor: false, shopWaitTicks: 0 },
  2: { startOffsets: [{ x: 0, y: 24 }, { x: 0, y: -24 }], crowdFactor: 2, bossesAtOnce: 2, firstAidKits: 2, shopsByCursor: true,  shopWaitTicks: 600 },
};

export const FALLEN = { crawlPxPerTick: 0.4, cameraEaseTicks: 90 };
export const PICK_UP = { reachPx: 28, ticks: 90, safeTicks: 120 };

/** How far from the middle of a scrolling screen a player can be. It leaves them sight of what comes. */
export const LEASH: Vector = { x: 200, y: 130 };

export interface GunStats {
  readonly damage: number;
  readonly shotsPerSecond: number;
  /** To either side. */
  readonly spreadDegrees: number;
  /** How far a hit drives back a normal zombie. */
  readonly pushPx: number;
}

export interface GunSpec extends GunStats {
  /** 0 for a gun that is owned from the start. */
  readonly price: number;
  readonly upgradePrice: number;
  /** What each upgrade adds. */
  readonly upgrade: Partial<GunStats>;
}

// prettier-ignore
export const GUNS: Readonly<Record<GunKind, GunSpec>> = {
  pistol:     { price: 0,   damage: 2,  shotsPerSecond: 3.5, spreadDegrees: 0, pushPx: 10,  upgradePrice: 40,  upgrade: { damage: 2, pushPx: 2 } },
  machineGun: { price: 0,   damage: 1,  shotsPerSecond: 9,   spreadDegrees: 5, pushPx: 1,   upgradePrice: 70,  upgrade: { damage: 0.75, shotsPerSecond: 1, spreadDegrees: -0.5 } },
  sniper:     { price: 100, damage: 14, shotsPerSecond: 1.2, spreadDegrees: 0, pushPx: 48,  upgradePrice: 120, upgrade: { damage: 9, shotsPerSecond: 0.1 } },
  laser:      { price: 300, damage: 3,  shotsPerSecond: 10,  spreadDegrees: 0, pushPx: 0,   upgradePrice: 200, upgrade: { damage: 1.5 } },
  minigun:    { price: 700, damage: 2,  shotsPerSecond: 25,  spreadDegrees: 8, pushPx: 1.5, upgradePrice: 350, upgrade: { damage: 0.75 } },
};

export const GUN_NAMES: Readonly<Record<GunKind, string>> = {
  pistol: 'Pistol',
  machineGun: 'Machine gun',
  sniper: 'Sniper',
  laser: 'Laser',
  minigun: 'Minigun',
};

export const UPGRADES = { most: 4, priceGrowth: 1.8 };

/** `pierces` is how many zombies a bullet hits in a mode where bullets pierce. */
export const BULLETS: Readonly<Record<BulletKind, { pxPerTick: number; pierces: number }>> = {
  pistol: { pxPerTick: 9, pierces: 8 },
  machineGun: { pxPerTick: 8, pierces: 4 },
  sniper: { pxPerTick: 15, pierces: 60 },
  laser: { pxPerTick: 13, pierces: 7 },
  minigun: { pxPerTick: 10, pierces: 3 },
  turret: { pxPerTick: 9, pierces: 5 },
};
export const BULLET_RADIUS_PX = 2;

/** Heat runs from 0 to 1. */
export const LASER = {
  heatPerShot: 0.06,
  heatSavedPerUpgrade: 0.004,
  coolPerTick: 0.006,
  ventPerTick: 0.011,
};
export const MINIGUN = { spinUpTicks: 36, ticksSavedPerUpgrade: 6, spinDownTicks: 30, walkShare: 0.55 };

export const GRENADE = {
  flightTicks: 34,
  rangePx: 190,
  /** Where it lands when a stick or the keys give only a direction. */
  lobPx: 110,
  radiusPx: 58,
  damage: 60,
  pushPx: 50,
};

export const TURRET = {
  rounds: 300,
  reloadTicks: 12,
  rangePx: 190,
  muzzlePx: 13,
  damage: 4,
  pushPx: 4,
};

/** Each purchase of a supply raises its price by `rise`. */
export const SUPPLY_TERMS: Readonly<
  Record<Supply, { price: number; rise: number; amount: number; most: number }>
> = {
  heart: { price: 150, rise: 150, amount: 1, most: 5 },
  grenades: { price: 50, rise: 25, amount: 3, most: 9 },
  turret: { price: 180, rise: 70, amount: 1, most: 3 },
};

export const SHOP_SLIDE_TICKS = 40;
/** Once one player is done, the other has `ticks` more. Each that they use bars them from opening it for a while. */
export const LAST_ORDERS = { ticks: 900, barredTicksEach: 2 };

export interface ZombieSpec {
  readonly health: number;
  readonly pay: number;
  readonly pxPerTick: number;
  readonly radiusPx: number;
  /** Divides every push. */
  readonly weight: number;
  readonly isBoss?: true;
}

// prettier-ignore
export const ZOMBIES: Readonly<Record<ZombieKind, ZombieSpec>> = {
  normal:   { health: 4,   pay: 5,  pxPerTick: 0.8, radiusPx: 8,  weight: 1 },
  strong:   { health: 10,  pay: 10, pxPerTick: 0.5, radiusPx: 10, weight: 1.6 },
  runner:   { health: 3,   pay: 5,  pxPerTick: 1.6, radiusPx: 7,  weight: 0.8 },
  spitter:  { health: 8,   pay: 10, pxPerTick: 0.7, radiusPx: 8,  weight: 1 },
  miniBoss: { health: 45,  pay: 30, pxPerTick: 0.4, radiusPx: 14, weight: 4, isBoss: true },
  bigBoss:  { health: 130, pay: 50, pxPerTick: 0.4, radiusPx: 21, weight: 9, isBoss: true },
  frail:    { health: 1,   pay: 1,  pxPerTick: 0.7, radiusPx: 5,  weight: 0.7 },
};

export const HIT = { flashTicks: 5, pushSpentPerTick: 0.25 };

/** Of two zombies that overlap, the one behind gives most of the way, or a crowd would crush its front rank. */
export const CROWD = { rearYield: 5, blockedPace: 0.3 };

export const ATTACKS: Readonly<
  Record<AttackerKind, { rangePx: number; signalTicks: number; restTicks: number }>
> = {
  spitter: { rangePx: 190, signalTicks: 36, restTicks: 150 },
  miniBoss: { rangePx: 170, signalTicks: 50, restTicks: 150 },
  bigBoss: { rangePx: 190, signalTicks: 66, restTicks: 170 },
};
/** No attack comes before a zombie has been seen for this long. */
export const FIRST_ATTACK_TICKS = 60;
export const SPIT = { pxPerTick: 2.1, radiusPx: 3, standOffPx: 130, recoverTicks: 14 };
export const CHARGE = { pxPerTick: 3.6, ticks: 54 };
export const SLAM = { radiusPx: 44, recoverTicks: 30 };

export const WARNING_TICKS = { zombie: 48, boss: 120 };

export const SURVIVAL = {
  zombieEverySeconds: 1.2,
  strongOdds: 0.25,
  bosses: {
    miniBoss: { fromSeconds: 60, everySeconds: 15 },
    bigBoss: { fromSeconds: 120, everySeconds: 15 },
  },
  mostZombies: 300,
};

/** What is added to survival once night has fallen. */
export const NIGHT = {
  fromSeconds: 180,
  extraPerSecond: 0.3,
  extraPerSecondEachMinute: 0.55,
  kinds: ['runner', 'runner', 'runner', 'spitter', 'normal', 'normal', 'strong'] satisfies ZombieKind[],
  healthEachMinuteSquared: 0.55,
  paceEachMinute: 0.22,
};

export const HORDE = {
  opening: { count: 160, fromPx: 250, toPx: 700 },
  perSecond: 12,
  perSecondEachMinute: 45,
  healthEachMinuteSquared: 0.4,
  paceSpread: 0.25,
  oddOneOdds: 0.02,
  oddOnes: ['strong', 'strong', 'runner'] satisfies ZombieKind[],
  bosses: {
    miniBoss: { fromSeconds: 30, everySeconds: 20 },
    bigBoss: { fromSeconds: 75, everySeconds: 30 },
  },
  mostZombies: 4000,
  /** Cash comes much faster here. */
  priceFactor: 4,
};

/** The bits of a ghost's pose. */
export const POSE = { facesWest: 1, walks: 2 };

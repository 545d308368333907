// The numbers that Star Swarm's modes share; the motherships' and the Voyage's own are in their folders.
// Positions and sizes are in field pixels.
import type { Size } from '../core/geometry';

export const FIELD: Size = { width: 224, height: 288 };
/** How far past the edge a thing must be to count as off screen. */
export const OFF_SCREEN_PX = 12;

export const SHIP_SPEED_PX_PER_TICK = 1.5;
export const SHIP = {
  y: 262,
  widthPx: 16,
  hitRadiusPx: 5,
  lives: 3,
  explodeTicks: 80,
  readyTicks: 90,
  /** After a hit that it survives, so that one volley cannot take everything. */
  graceTicks: 45,
} as const;

export const EXTRA_SHIP = { firstPoints: 20_000, everyPoints: 70_000 } as const;

/** Each `linksPerStep` raise the multiplier by one. A miss costs `linksPerMiss` for each step that it stands at. */
export const CHAIN = {
  linksPerKill: 4,
  linksPerMiss: 1,
  linksPerStep: 28,
  mostMultiplier: 8,
  /** With something to shoot and no hit for this long, it drops a step. */
  holdTicks: 120,
  /** A kill this near the ship pays `closeFactor` times over. */
  closePx: 72,
  closeFactor: 2,
} as const;

/** What modules do, beyond the amounts in their rows. */
export const GEAR = {
  quickestCooldownTicks: 4,
  wingGunAnglesDegrees: [-14, 14],
  flakAnglesDegrees: [-62, 62],
  arcReachPx: 44,
  seekReachPx: 30,
  /** A charged shot needs the trigger left alone for this long. */
  chargeTicks: 40,
  chargedShotSize: { width: 11, height: 12 },
  clusterStepDegrees: 16,
  thornAnglesDegrees: [-48, -32, -16, 0, 16, 32, 48],
  failsafeBombs: 2,
  failsafeGraceTicks: 100,
  /** A dynamo raises a shield once a stage, on a kill at this multiplier or more. */
  dynamoMultiplier: 4,
} as const;

/** In a run for two. `rescuePoints` is for freeing a partner's captured ship, and `rampFactor` hastens `DIFFICULTY`. */
export const TEAM = {
  homesX: [76, 148],
  rescuePoints: 2000,
  mothershipHealthFactor: 1.8,
  rampFactor: 1.6,
} as const;
/** How long a player who is out waits while their partner holds on: the first time, and how much longer each time after. */
export const COMEBACK = { firstTicks: 900, laterTicks: 300 } as const;
/**
 * By how many ships are in the fight: factors on a stage's own numbers, and the latest wave from which fighters dive.
 * Two guns would otherwise shoot most of a swarm before it had attacked.
 */
export const PRESSURE = {
  onOne: { divers: 1, launchGap: 1, shots: 1, pellets: 1, divesFromWave: Infinity },
  onTwo: { divers: 2, launchGap: 0.5, shots: 1.5, pellets: 2, divesFromWave: 2 },
} as const;

export const GUN = {
  shotPxPerTick: 6,
  shotSize: { width: 3, height: 8 },
  tapMemoryTicks: 12,
  powerUpTicks: 720,
} as const;
export const WEAPONS = {
  plain: { cooldownTicks: 10, volleysInAir: 2, anglesDegrees: [0] },
  rapid: { cooldownTicks: 7, volleysInAir: Infinity, anglesDegrees: [0] },
  spread: { cooldownTicks: 18, volleysInAir: Infinity, anglesDegrees: [-11, 0, 11] },
  pierce: { cooldownTicks: 10, volleysInAir: 2, anglesDegrees: [0] },
} as const;

export const SHIELD = { ticks: 720, hits: 3 } as const;
export const BOMB = {
  atStart: 1,
  most: 3,
  pxPerTick: 3.5,
  hitRadiusPx: 5,
  /** One that has met nothing goes off here. */
  burstY: 64,
  blastRadiusPx: 32,
  damage: 6,
} as const;
export const POWER_UP = { pxPerTick: 1.1, hitRadiusPx: 10, supplyOdds: 0.75, partOdds: 0.5 } as const;

export const FORMATION = {
  columns: 10,
  columnGapPx: 16,
  /** Captives, bosses, two rows of red, two of blue. */
  rowsY: [26, 42, 58, 72, 86, 100],
  swayPx: 32,
  swayTicks: 512,
  breathTicks: 256,
  /** How much wider and deeper it is at the top of a breath. */
  breathGrowth: 0.24,
} as const;

export const FIGHTER = {
  hitRadiusPx: 6,
  /** Of a brute or a jailer. */
  largeHitRadiusPx: 10,
  turnDegreesPerTick: 7,
  reloadTicks: 16,
  /** Fighters hold their fire lower than this, where a shot could not be dodged. */
  lowestFireY: 185,
  highestFireY: 60,
  /** The most that a dive bends toward the ship: sideways pixels for each pixel flown. */
  mostDrift: 0.5,
  driftEaseInPx: 70,
} as const;
export const FIGHTERS = {
  blue: { health: 1, formationPoints: 50, flyingPoints: 100, speedFactor: 1 },
  red: { health: 1, formationPoints: 80, flyingPoints: 160, speedFactor: 1.05 },
  boss: { health: 2, formationPoints: 150, flyingPoints: 400, speedFactor: 0.9 },
  captive: { health: 1, formationPoints: 500, flyingPoints: 1000, speedFactor: 1 },
  splinter: { health: 1, formationPoints: 160, flyingPoints: 160, speedFactor: 1.1 },
  lancer: { health: 1, formationPoints: 120, flyingPoints: 300, speedFactor: 1.15 },
  minelayer: { health: 2, formationPoints: 150, flyingPoints: 400, speedFactor: 0.75 },
  warden: { health: 4, formationPoints: 250, flyingPoints: 600, speedFactor: 0.6 },
  // No more than the two that it is made of, so that nothing is gained by letting them merge.
  brute: { health: 5, formationPoints: 100, flyingPoints: 100, speedFactor: 0.75 },
  jailer: { health: 4, formationPoints: 1000, flyingPoints: 1000, speedFactor: 1 },
} as const;
export const BOSS_POINTS_BY_ESCORTS = [400, 800, 1600] as const;
/** The newcomers fly in last, to these columns beside the bosses. */
export const NEWCOMERS = [
  { kind: 'lancer', fromStage: 4, columns: [2, 7] },
  { kind: 'minelayer', fromStage: 6, columns: [1, 8] },
  { kind: 'warden', fromStage: 8, columns: [0, 9] },
] as const;

export const ENEMY_FIRE = { mostPellets: 8, widestAimDegrees: 38, scatterDegrees: 7, leadTicks: 24 } as const;
export const ENEMY_SHOT_RADIUS_PX = {
  pellet: 1.5,
  missile: 3,
  mine: 5,
  acid: 3,
  shell: 2.5,
  spark: 2,
  torpedo: 5,
  boulder: 7,
  bubble: 3.5,
  ember: 4,
} as const;

/** An ember that reaches the ship's row burns there. */
export const EMBER = { burnTicks: 110 } as const;
export const MISSILE = { pxPerTick: 1.7, turnDegreesPerTick: 1.6, homesUntilY: 205 } as const;
export const MINE = {
  perDive: 3,
  reloadTicks: 34,
  pxPerTick: 0.55,
  burstY: 190,
  burstAnglesDegrees: [-32, 0, 32],
} as const;
export const WARDEN = { fansPerDive: 2, reloadTicks: 60, fanAnglesDegrees: [-20, 0, 20] } as const;

export const BEAM = {
  bossY: 172,
  /** At the ship's height. */
  widthPx: 44,
  openTicks: 60,
  holdTicks: 130,
  closeTicks: 40,
  liftPxPerTick: 0.55,
  spinDegreesPerTick: 13,
  towGapPx: 16,
  towSwingPxPerTick: 0.6,
} as const;
export const RESCUE = { spinTicks: 80, pxPerTick: 2 } as const;

export const WAVE = { gapPx: 17, abreastPx: 16 } as const;
export const DIVES = {
  /** This many survivors, or fewer, dive without rest. */
  lastStand: 4,
  lastStandGapTicks: 12,
  /** Whose turn it is, round and round. */
  rota: [['blue'], ['red'], ['boss'], ['lancer', 'minelayer', 'warden']],
  /** A diver is one of this many of the outermost. */
  flankChoices: 6,
  /** Wingmen and escorts come from this near their leader. */
  neighbourPx: 40,
  mostEscorts: 2,
} as const;
export const SPLITTER = {
  fromStage: 4,
  belowEnemies: 10,
  blinkTicks: 60,
  /** Each splinter aims this far from the ship. */
  aimOffsetsPx: [-70, 0, 70],
  bonusPoints: [1000, 2000, 3000],
} as const;

/** Each pair runs from stage 1 to `fullStage`. */
export const DIFFICULTY = {
  fullStage: 24,
  divers: [2, 7],
  launchGapTicks: [64, 16],
  entryPxPerTick: [2.3, 3.1],
  divePxPerTick: [1.7, 2.9],
  pelletPxPerTick: [2.3, 2.8],
  shotsPerDive: [1.6, 5],
  entryFireOdds: [0.15, 0.9],
} as const;
/**
 * `wingSize` neighbours dive together. With no `divesFromWave`, dives wait until the whole swarm has arrived.
 * `leadsTarget` aims pellets ahead of a moving ship.
 */
export const TIERS = {
  early: { fromStage: 1, wingSize: 1, divesFromWave: null, leadsTarget: false },
  middle: { fromStage: 6, wingSize: 2, divesFromWave: 4, leadsTarget: false },
  late: { fromStage: 12, wingSize: 3, divesFromWave: 2, leadsTarget: true },
} as const;

export const STAGE = { introTicks: 110, clearedTicks: 50, resultsTicks: 220 } as const;
export const BADGE_VALUES = [50, 30, 20, 10, 5, 1] as const;
export const CHALLENGE = {
  firstStage: 3,
  everyStages: 4,
  targets: 40,
  pxPerTick: 2.2,
  gapPx: 24,
  firstPatternPoints: 100,
  laterPatternPoints: 160,
  /** Each is paid in two challenge stages running. */
  wavePoints: [1000, 1500, 2000],
  mostWavePoints: 3000,
  pointsPerHit: 100,
  perfectPoints: 10_000,
} as const;
export const CARAVAN = { ticks: 18_000, countdownSeconds: 10 } as const;

/** Waves that fly through a swarm's stage and take no place in it. */
export const FLY_BY = { size: 8, bonusPoints: 500 } as const;

/** It weighs its choices in pixels: how far out of its way each thing is worth flying. */
export const AUTOPILOT = {
  /** It thinks again after a time between these, and takes this long to notice a new shot. */
  glanceTicks: [8, 28],
  reactionTicks: 16,
  /** It taps the trigger at most this often. */
  triggerTicks: 5,
  /** The most by which it misjudges where a target will be, and how fast a threat is coming. */
  aimErrorPx: 7,
  speedError: 0.35,
  /** Like most people, it aims less far ahead of a target than it should. */
  leadFactor: 0.7,
  foresightTicks: 45,
  marginPx: 6,
  swerveAllowancePx: 5,
  dodgesPx: [7, 14, 22, 32, 44, 60, 80],
  riskPx: 400,
  newGoalPx: 3,
  turnBackPx: 4,
  appealPx: { prize: 40, threat: 25, perSidewaysSpeed: 25, hopeless: 30 },
  aimTolerancePx: 9,
  lowestMarkY: 235,
  fetchBelowY: 150,
  /** With nothing to chase it waits this near the middle. */
  waitPx: 24,
  bombCluster: 12,
  /** It keeps this far from a partner, and leaves them what is nearer to them. */
  elbowRoomPx: 20,
  crowdingPx: 40,
  partnersMarkPx: 60,
} as const;

/** A choice is taken by a press that follows `releaseTicks` with the trigger up, so that nobody picks by accident. */
export const CHOICE = { releaseTicks: 20, tilt: 0.5 } as const;

/** An ending's picture stays for this long, or until fire is pressed. */
export const EPILOGUE = { leastTicks: 180, mostTicks: 1500 } as const;

import { secondsToTicks } from '../core/time';

/** The numbers in a map file. Decorations run from 0 to 11, and walls from `hedge` to `moat`. */
export const CODE = {
  floor: -1,
  hedge: 12,
  stone: 13,
  house: 14,
  moat: 15,
  player: 16,
  monster: 17,
  target: 18,
  wallMovingAcross: 19,
  wallMovingDown: 20,
  monsterSpawn: 21,
  targetSpawn: 22,
  smokeBomb: 23,
} as const;

export const DECORATION_COUNT = 12;
export const LAST_CODE = CODE.smokeBomb;

/** One step in each direction, in cells. */
export const OFFSETS = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
} as const;

export const LIVES = 3;
export const MOST_STARS = 3;

export const PLAYER = {
  ticksPerCell: 11,
  /** How long a turn is remembered after its key is let go. */
  turnMemoryTicks: 20,
  /** How far she runs on to reach the opening that an early turn was meant for. */
  turnReachCells: 2,
} as const;

export const DASH = { cells: 3, ticksPerCell: 4, rechargeTicks: secondsToTicks(3) } as const;
export const SMOKE = { atStart: 2, mostCarried: 5, hidesTicks: secondsToTicks(3) } as const;

export const MONSTER = { ticksPerCell: 26, senseCells: 16 } as const;
export const TARGET = { ticksPerCell: 20, senseCells: 8 } as const;
export const WANDER = { restOdds: 0.2, restTicks: 30, turnOdds: 0.35 } as const;

export const MOVING_WALL = { ticksPerCell: 24, turnTicks: 40 } as const;
export const SPAWN = { count: 3, everySeconds: 6, monsterClearanceCells: 2 } as const;

export const POINTS = {
  catch: 100,
  /** A catch this soon after the last is worth one `catch` more than that one was. */
  chainTicks: secondsToTicks(2.5),
  longestPaidChain: 5,
  clear: 500,
  /** For each second under twice the par time. */
  second: 20,
} as const;

export const PAR = {
  twoStarsFactor: 1.5,
  /** The `par-smoke` of a map that lets a win of three stars throw any number of bombs. */
  anySmoke: 99,
  /** For a map that sets none: a round of all targets is about the root of floor cells times targets. */
  baseSeconds: 8,
  secondsPerCell: 0.5,
} as const;

export const PHASE_TICKS = {
  /** She may start sooner by moving. */
  briefing: secondsToTicks(8),
  ready: secondsToTicks(1.5),
  /** A key still held from the last attempt does not start the next before this. */
  leastReady: secondsToTicks(0.6),
  failed: secondsToTicks(1.6),
  cleared: secondsToTicks(3),
  roundOver: secondsToTicks(3.5),
} as const;

/** What differs with the number of players. */
export const PARTIES = {
  1: { seats: 1, holdsUpWalls: true, countdownTicks: null },
  // Nobody may start the round early, nor keep a door shut on the other by standing in its way.
  2: { seats: 2, holdsUpWalls: false, countdownTicks: secondsToTicks(3) },
} as const;

export type Party = (typeof PARTIES)[keyof typeof PARTIES];

/** Who plays in each seat. */
export const HEROES = ['Sakura', 'Yoru'] as const;

/** The race for two. */
export const MATCH = {
  /** For each kind of course, the level of each round, counted from its first. */
  rounds: {
    campaign: [3, 7, 8, 9, 10, 11, 17],
    endless: [2, 3, 4, 5, 6, 8, 10, 12, 14],
    practice: [1, 1, 1, 1, 1],
    custom: [1, 1, 1, 1, 1],
  },
  /** A round's clock runs for this many times the level's par, or for the least if that is longer. */
  roundPars: 1.5,
  leastRoundTicks: secondsToTicks(60),
  /** The clock is heard for this long before it runs out. */
  warningTicks: secondsToTicks(5),
  roundPoints: 500,
  /** The copy that settles a level round is best this far off, and a step's difference is as bad as this many steps more. */
  decider: { steps: 10, unfairnessWeight: 4 },
  downTicks: secondsToTicks(2),
  /** Whoever gets up stays hidden for this long, to get clear. */
  graceTicks: secondsToTicks(1.5),
  /** Of a map's monsters and gates, how many get a twin. */
  twinShare: 0.5,
  mostTwins: 24,
} as const;

export const LIMITS = {
  sideCells: 512,
  /** Monsters and targets, with those that spawn points will release. */
  characters: 2000,
  /** Moving walls, spawn points and smoke bombs. */
  fixtures: 2000,
  fileBytes: 8 * 1024 * 1024,
} as const;

/** Each pair runs from the first maze to the one numbered `rampMazes`. Monsters keep growing in number after it. */
export const ENDLESS = {
  rampMazes: 20,
  roomsAcross: [8, 21],
  roomsDown: [5, 14],
  targets: [3, 14],
  targetTicks: [20, 13],
  monsterTicks: [26, 15],
  monstersPerMaze: 0.7,
  mostMonsters: 80,
  /** No monster starts within this many steps of her. */
  headStartCells: 10,
  loopOdds: 0.22,
  decorationOdds: 0.1,
  /** Those after it cover a whole cell, and one on its own would look like an obstacle. */
  lastDecoration: 8,
  roomsPerSmokeBomb: 60,
  firstMazeWithSpawnPoint: 6,
} as const;

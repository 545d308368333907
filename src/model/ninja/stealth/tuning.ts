// The numbers of maps with `sight: lines`, and of Shadow, the campaign that is made of them.
import type { Difficulty } from '../../core/RunOptions';
import { secondsToTicks } from '../../core/time';
import { CODE } from '../tuning';

/** The codes that only a map with sight lines may hold. */
export const NIGHT_CODE = {
  fox: 24,
  ox: 25,
  hare: 26,
  sleeper: 27,
  drummer: 28,
  log: 29,
  scroll: 30,
  rival: 31,
  duellist: 32,
} as const;

export const LAST_NIGHT_CODE = NIGHT_CODE.duellist;

/** The decorations that matter under sight lines. */
export const GROUND = { grass: 1, stones: 3, puddle: 8, sand: 11 } as const;

export const MONSTER_CODES: readonly number[] = [
  CODE.monster,
  NIGHT_CODE.fox,
  NIGHT_CODE.ox,
  NIGHT_CODE.hare,
];
export const TARGET_CODES: readonly number[] = [CODE.target, NIGHT_CODE.sleeper, NIGHT_CODE.drummer];
/** Those who patrol, if they start beside stepping stones. */
export const WALKER_CODES: readonly number[] = [
  ...MONSTER_CODES,
  CODE.target,
  NIGHT_CODE.drummer,
  NIGHT_CODE.duellist,
];

/** How far each reaches, and how many cells it widens by on each side for every six ahead. */
export const CONES = {
  blind: { cells: 0, spread: 0 },
  glance: { cells: 8, spread: 2 },
  beam: { cells: 16, spread: 2 },
  flood: { cells: 16, spread: 5 },
} as const;

export type Cone = keyof typeof CONES;

/** How far each noise carries, through walls, in cells. */
export const NOISE_CELLS = { sand: 4, dash: 5, puddle: 6, log: 6, shout: 7, drum: 11 } as const;

export type NoiseKind = keyof typeof NOISE_CELLS;

export interface Habit {
  readonly cone: Cone;
  readonly chaseCone: Cone;
  /** Within this many cells he hears her footsteps, and any noise that comes as near. */
  readonly earCells: number;
  /** For how long he still knows where she is, once he has lost sight of her. */
  readonly trailTicks: number;
  /** He runs to the cell that is this far ahead of her. */
  readonly leadCells: number;
  /** How far he will go from his beat. Null for anywhere. One who has a limit only turns to look at a noise. */
  readonly leashCells: number | null;
  /** Another's shout brings him into the chase from this far off. */
  readonly joinsCells: number;
}

const PLAIN: Habit = {
  cone: 'beam',
  chaseCone: 'flood',
  earCells: 0,
  trailTicks: secondsToTicks(1.2),
  leadCells: 0,
  leashCells: null,
  joinsCells: 0,
};

/** The crow chases, the fox cuts her off, the ox guards and the hare listens. */
export const HABITS = {
  crow: { ...PLAIN, trailTicks: secondsToTicks(2) },
  fox: { ...PLAIN, trailTicks: secondsToTicks(1.6), leadCells: 4, joinsCells: 24 },
  ox: { ...PLAIN, cone: 'flood', leashCells: 6 },
  hare: { ...PLAIN, cone: 'blind', chaseCone: 'blind', earCells: 3 },
} as const satisfies Record<string, Habit>;

export type Breed = keyof typeof HABITS;

export const TRACKER = {
  /** How long he must see her to give chase: this at his feet, and so much more for each cell away. */
  noticeTicks: 14,
  noticeTicksPerCell: 3,
  /** For full suspicion to fade. */
  forgetTicks: secondsToTicks(3),
  /** Shares of the level's ticks a cell, at which he walks. */
  gaits: { walk: 1, hurry: 0.75, run: 0.45 },
  /** He stands for this long before he acts on a noise or a glimpse, and before he runs. */
  startleTicks: 30,
  shoutTicks: 10,
  /** He gives up on a place that he has not got to by then. */
  errandTicks: secondsToTicks(8),
  searchTicks: secondsToTicks(2.4),
  searchTurnTicks: secondsToTicks(0.6),
  stareTicks: secondsToTicks(3),
} as const;

export const BEAT = {
  /** At a post, in each direction. */
  lookTicks: secondsToTicks(2.2),
  /** At the end of a path. */
  pauseTicks: secondsToTicks(1),
  /** Behind someone, before he turns back. */
  patienceTicks: secondsToTicks(0.7),
  /** A longer loop is walked whichever way comes first. */
  longestLoopSteps: 400,
  /** A turn shows this long before it comes. */
  warningTicks: secondsToTicks(0.7),
  /** Nobody sets out for a place that is more steps away than this. */
  farthestSteps: 48,
} as const;

export interface Nature {
  readonly cone: Cone;
  /** With no beat, he stays wherever he has run to. */
  readonly keepsBeat: boolean;
  readonly onSight: 'bolts' | 'drums';
}

/** The three kinds of target. */
export const NATURES = {
  stroller: { cone: 'glance', keepsBeat: true, onSight: 'bolts' },
  sleeper: { cone: 'blind', keepsBeat: false, onSight: 'bolts' },
  drummer: { cone: 'glance', keepsBeat: true, onSight: 'drums' },
} as const satisfies Record<string, Nature>;

export type Temper = keyof typeof NATURES;

export const FRIGHT = {
  /** How long a target must see her to take fright. */
  noticeTicks: 12,
  boltTicks: secondsToTicks(1.1),
  /** A share of the level's ticks a cell. */
  boltGait: 0.45,
  windedTicks: secondsToTicks(1.2),
  drumTicks: secondsToTicks(1.5),
} as const;

export const LOG = {
  atStart: 1,
  mostCarried: 3,
  throwCells: 6,
  flightTicks: 20,
  knocks: 5,
  knockEveryTicks: secondsToTicks(1.2),
} as const;

export const SCROLL = { ticks: secondsToTicks(6) } as const;

export const RIVAL = {
  ticksPerCell: 24,
  headStartTicks: secondsToTicks(2),
  /** He ties up each copy that he takes, and puzzles over a log. */
  tyingTicks: secondsToTicks(3),
} as const;

export const DUEL = {
  /** Yoru has taught all four trackers, and takes up another's habit each time that he is touched. */
  rounds: ['crow', 'fox', 'ox', 'hare'],
  /** He can be touched while his suspicion is below this. */
  offGuard: 0.5,
} as const;

export const NIGHT_POINTS = { unawares: 100, dispelled: 200, unseen: 1000, bareHanded: 300 } as const;

/** The three stars of a level with sight lines, each earned by itself. */
export const FEATS = ['swift', 'unseen', 'bareHanded'] as const;
export type Feat = (typeof FEATS)[number];

export const CHAPTERS = ['The Gardens', 'The Sleeping Town', 'The Mountain Temple', 'The Castle'] as const;
export const LEVELS_PER_CHAPTER = 5;

/** Patrols keep the same time on every difficulty, so a plan that works on one works on all. */
export interface Challenge {
  readonly lives: number;
  readonly extraSmoke: number;
  /** These multiply ticks, so more is easier. */
  readonly notice: number;
  readonly run: number;
  readonly rival: number;
}

export const CHALLENGES: Readonly<Record<Difficulty, Challenge>> = {
  easy: { lives: 6, extraSmoke: 2, notice: 1.8, run: 1.4, rival: 1.5 },
  normal: { lives: 3, extraSmoke: 0, notice: 1, run: 1, rival: 1 },
  hard: { lives: 2, extraSmoke: 0, notice: 0.7, run: 0.9, rival: 0.85 },
};

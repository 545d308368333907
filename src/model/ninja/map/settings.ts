import { quoted } from '../../core/levels/Place';
import { LOG, RIVAL } from '../stealth/tuning';
import { MONSTER, PAR, SMOKE, SPAWN, TARGET } from '../tuning';
import type { Finding } from './Finding';
import type { Comment } from './MapDraft';

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

/** The settings that are numbers: how a file spells each, and what it may be. */
export const NUMBER_SETTINGS = {
  monsterTicks: { key: 'monster-ticks', unit: 'ticks a cell', min: 2, max: 240 },
  targetTicks: { key: 'target-ticks', unit: 'ticks a cell', min: 2, max: 240 },
  par: { key: 'par', unit: 'seconds', min: 1, max: 360_000 },
  parSmoke: { key: 'par-smoke', unit: 'bombs', min: 0, max: PAR.anySmoke },
  smoke: { key: 'smoke', unit: 'bombs', min: 0, max: SMOKE.mostCarried },
  spawnCount: { key: 'spawn-count', unit: 'characters', min: 1, max: 100 },
  spawnEvery: { key: 'spawn-every', unit: 'seconds', min: 1, max: 600 },
  spawnAfter: { key: 'spawn-after', unit: 'catches', min: 0, max: 100 },
  logs: { key: 'logs', unit: 'logs', min: 0, max: LOG.mostCarried },
  rivalTicks: { key: 'rival-ticks', unit: 'ticks a cell', min: 2, max: 240 },
} as const;

export type NumberSetting = keyof typeof NUMBER_SETTINGS;

export interface MapSettings extends Readonly<Record<Exclude<NumberSetting, 'par'>, number>> {
  readonly name: string | null;
  /** The teacher says the first at the start, and the next after each catch. */
  readonly hints: readonly string[];
  /** Null leaves it to an estimate. */
  readonly par: number | null;
  readonly race: boolean;
  readonly season: Season;
  /** Whether characters sense all round and through walls, or look ahead. */
  readonly sight: 'range' | 'lines';
}

/** Those that the first release did not have, with their defaults. */
export const LATER_SETTINGS = {
  sight: 'range',
  spawnAfter: 0,
  parSmoke: PAR.anySmoke,
  logs: LOG.atStart,
  rivalTicks: RIVAL.ticksPerCell,
} as const;

const DEFAULTS: MapSettings = {
  name: null,
  hints: [],
  par: null,
  race: false,
  season: 'spring',
  monsterTicks: MONSTER.ticksPerCell,
  targetTicks: TARGET.ticksPerCell,
  smoke: SMOKE.atStart,
  spawnCount: SPAWN.count,
  spawnEvery: SPAWN.everySeconds,
  ...LATER_SETTINGS,
};

export const LONGEST_NAME = 40;
export const LONGEST_HINT = 160;

const KEYS = [
  'name',
  'hint',
  'race',
  'season',
  'sight',
  ...Object.values(NUMBER_SETTINGS).map(({ key }) => key),
];

export const LATER_KEYS = ['sight', 'spawn-after', 'logs', 'rival-ticks', 'par-smoke'];

interface Reading {
  readonly settings: MapSettings;
  readonly findings: readonly Finding[];
}

/** `Monster Ticks = 9` reads as `monster-ticks: 9`. Null for a comment of any other shape. */
export function entryOf({ text }: Comment): { key: string; value: string } | null {
  const [, key, value = ''] = /^([a-z][a-z _-]{0,30})[:=](.*)$/is.exec(text) ?? /^(race)$/i.exec(text) ?? [];
  if (key === undefined) return null;
  const spelled = key.trim().toLowerCase().replace(/[ _]+/g, '-');
  return { key: spelled === 'par-time' ? 'par' : spelled, value: value.trim() };
}

/** `# author: Ada` does nothing in play, so it is a remark and no setting. Empty if there is none. */
export function authorIn(comments: readonly Comment[]): string {
  return comments.map(entryOf).findLast((entry) => entry?.key === 'author')?.value ?? '';
}

export function readSettings(comments: readonly Comment[]): Reading {
  let settings = DEFAULTS;
  const hints: string[] = [];
  const findings: Finding[] = [];
  for (const comment of comments) {
    const entry = entryOf(comment);
    if (entry === null) continue;
    const { key, value } = entry;
    const report = (severity: Finding['severity'], cause: string): void =>
      void findings.push({ severity, cause, line: comment.line });
    if (key === 'hint') {
      if (value !== '') hints.push(value.slice(0, LONGEST_HINT));
    } else if (KEYS.includes(key)) {
      const change = changeFor(key, value);
      if (typeof change !== 'string') settings = { ...settings, ...change };
      // `Smoke: the only way through` is a remark that happens to start like a setting.
      // So may be any line of an older map that starts like a later setting.
      else if (/^\D\S* \S+ \S/.test(value) || LATER_KEYS.includes(key))
        report('warning', `this line is taken as a remark, since ${key} must be ${change}.`);
      else report('error', `${key} is ${quoted(value)}, but must be ${change}.`);
    } else if (/^\d{1,3}$/.test(value)) {
      // `author: Ada` is a remark, but a small number was probably meant to do something.
      report('warning', `${quoted(key)} is ignored. The settings are ${KEYS.join(', ')}.`);
    }
  }
  return { settings: { ...settings, hints }, findings };
}

/** What an entry sets, or else what its value should have been. */
function changeFor(key: string, value: string): Partial<MapSettings> | string {
  const word = value.toLowerCase();
  const numeric = Object.entries(NUMBER_SETTINGS).find(([, setting]) => setting.key === key);
  if (numeric !== undefined) {
    const [field, { min, max, unit }] = numeric;
    const number = numberIn(word, unit);
    return number >= min && number <= max
      ? { [field]: number }
      : `a whole number of ${unit}, ${min} to ${max}`;
  }
  if (key === 'race') {
    if (['', 'yes', 'true', 'on', '1'].includes(word)) return { race: true };
    return ['no', 'false', 'off', '0'].includes(word) ? { race: false } : 'yes or no';
  }
  if (key === 'sight') return word === 'lines' || word === 'range' ? { sight: word } : 'lines or range';
  if (key === 'season') {
    const season = SEASONS.find((name) => name === (word === 'fall' ? 'autumn' : word));
    return season === undefined ? `one of ${SEASONS.join(', ')}` : { season };
  }
  return { name: value.slice(0, LONGEST_NAME) || null };
}

/** `90`, `90 s` or `1:30`. NaN for anything else. */
function numberIn(text: string, unit: string): number {
  const clock = unit === 'seconds' ? /^(\d+):([0-5]\d)$/.exec(text) : null;
  if (clock !== null) return Number(clock[1]) * 60 + Number(clock[2]);
  const [, digits, suffix = ''] = /^(\d+)(?:\.0+)? ?([a-z ]*)$/.exec(text) ?? [];
  return unit.startsWith(suffix) ? Number(digits) : NaN;
}

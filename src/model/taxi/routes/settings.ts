// What a route's `# key: value` lines can set, and how each value is read and written.
import { looksLikeNumber } from '../../core/levels/readNumber';
import { SCENERIES, type Scenery } from '../kinds';
import { moneyOf } from '../money';
import { FRAMES_PER_SECOND, SHIFT, USUAL_GOLD_SECONDS } from '../tuning';

/** The seconds that a win must have to spare. */
export interface Medals {
  readonly gold: number;
  /** Half of gold, if absent. */
  readonly silver?: number;
}

export interface RouteSettings {
  readonly name: string;
  readonly author: string;
  /** In money, as the meter shows it. */
  readonly target: number;
  /** In seconds. */
  readonly time: number;
  /** As a percentage of the usual. */
  readonly traffic: number;
  readonly scenery: Scenery;
  readonly medals: Medals;
}

export type SettingKey = keyof RouteSettings;

/** Those that a file gives. */
export type WrittenSettings = Partial<RouteSettings>;

export const SETTING_RANGES = {
  target: { min: 1, max: 99_999 },
  time: { min: 10, max: 3600 },
  traffic: { min: 0, max: 400 },
} as const;

export const SCENERY_NAMES: Readonly<Record<Scenery, string>> = {
  downtown: 'downtown',
  oldTown: 'old town',
  park: 'park',
  harbour: 'harbour',
  bridge: 'bridge',
  tour: 'tour',
};

const USUAL = {
  name: '',
  author: '',
  target: moneyOf(SHIFT.targetCents),
  time: SHIFT.frames / FRAMES_PER_SECOND,
  traffic: 100,
  scenery: 'tour',
} as const;

const TRAFFIC_WORDS = new Map(Object.entries({ none: 0, light: 50, normal: 100, heavy: 200 }));

/** `traffic: 2` is likelier to mean double than next to none, so so small a number needs its sign. */
const LEAST_BARE_PERCENT = 5;

interface SettingFormat<Value> {
  /** Follows "must be". */
  readonly expected: string;
  /** Undefined if the text is no such value. */
  read(text: string): Value | undefined;
  write(value: Value): string;
}

const TEXT: SettingFormat<string> = {
  expected: 'text',
  read: (text) => text,
  write: (text) => text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').trim(),
};

export const SETTING_FORMATS: { readonly [Key in SettingKey]: SettingFormat<RouteSettings[Key]> } = {
  name: TEXT,
  author: TEXT,
  target: {
    expected: `an amount from ${SETTING_RANGES.target.min} to ${SETTING_RANGES.target.max}`,
    read: (text) => within(SETTING_RANGES.target, moneyIn(wordsOf(text))),
    write: String,
  },
  time: {
    expected: `${SETTING_RANGES.time.min} to ${SETTING_RANGES.time.max} whole seconds, such as 90 or 1:30`,
    read: (text) => within(SETTING_RANGES.time, secondsIn(wordsOf(text))),
    write: String,
  },
  traffic: {
    expected: `${SETTING_RANGES.traffic.min}% to ${SETTING_RANGES.traffic.max}%, or one of ${[...TRAFFIC_WORDS.keys()].join(', ')}`,
    read: (text) => within(SETTING_RANGES.traffic, percentIn(wordsOf(text))),
    write: (percent) => `${percent}%`,
  },
  scenery: {
    expected: `one of ${Object.values(SCENERY_NAMES).join(', ')}`,
    read: (text) => sceneryIn(wordsOf(text)),
    write: (scenery) => SCENERY_NAMES[scenery],
  },
  medals: {
    expected: 'the whole seconds to spare for gold, and then no more for silver, such as 30, 15',
    read: (text) => medalsIn(wordsOf(text)),
    write: ({ gold, silver }) => (silver === undefined ? String(gold) : `${gold}, ${silver}`),
  },
};

export const SETTING_KEYS = Object.keys(SETTING_FORMATS) as SettingKey[];

/** With the usual value for each that is not written. Gold then takes its usual share of the time. */
export function settled(written: WrittenSettings): RouteSettings {
  const gold = Math.round((USUAL_GOLD_SECONDS * (written.time ?? USUAL.time)) / USUAL.time);
  return { ...USUAL, medals: { gold }, ...written };
}

export function silverOf({ gold, silver = gold / 2 }: Medals): number {
  return silver;
}

/** The settings that bear on a score, where they are not the usual ones. */
export function unusualRules(written: WrittenSettings): WrittenSettings {
  const keys = (['target', 'time', 'traffic'] as const).filter(
    (key) => (written[key] ?? USUAL[key]) !== USUAL[key],
  );
  return Object.fromEntries(keys.map((key) => [key, written[key]]));
}

export function settingLine<Key extends SettingKey>(key: Key, value: RouteSettings[Key]): string {
  return `# ${key}: ${SETTING_FORMATS[key].write(value)}`;
}

/** In small letters, with no quotes or full stop around it, and no remark after it. */
function wordsOf(text: string): string {
  const [value = ''] = text.normalize('NFKC').split(/#|\/\/|\(/);
  return value.toLowerCase().replace(/^[\s"'“‘]+|[\s"'”’.,;|]{1,20}$/g, '');
}

function within({ min, max }: { min: number; max: number }, value: number): number | undefined {
  return value >= min && value <= max ? value : undefined;
}

/** Money has two decimals at most, so three digits after a mark are thousands. NaN if it is no amount. */
function moneyIn(words: string): number {
  const digits = words.replace(/\p{Sc}/gu, '').trim();
  const [, whole = '', cents = '0'] = /^(\d+|\d{1,3}(?:[ ,.'’]\d{3})+)(?:[.,](\d\d?))?$/.exec(digits) ?? [];
  return whole !== '' && looksLikeNumber(digits) ? Number(`${whole.replace(/\D/g, '')}.${cents}`) : NaN;
}

/** `90`, `90 s`, `1:30`, `1 min 30`, or a spreadsheet's `00:01:30`. NaN for anything else. */
function secondsIn(words: string): number {
  const [found, minutes = '0', seconds = '0'] =
    /^(?:0?0:)?(\d+):([0-5]\d)$/.exec(words) ??
    /^(?:(\d+) ?m(?:in(?:ute)?s?)? ?)?(?:(\d+)(?:[.,]00?)? ?(?:s|sec(?:ond)?s?)?)?$/.exec(words) ??
    [];
  return found === undefined || found === '' ? NaN : Number(minutes) * 60 + Number(seconds);
}

/** `150%`, `150`, `1.5x` or a word. NaN for anything else. */
function percentIn(words: string): number {
  const [, digits = 'none', sign] = /^(\d+(?:[.,]\d\d?)?) ?(%|x|×)?$/.exec(words) ?? [];
  const number = Number(digits.replace(',', '.'));
  if (sign === 'x' || sign === '×') return Math.round(100 * number);
  const isClear = Number.isInteger(number) && (sign === '%' || number === 0 || number >= LEAST_BARE_PERCENT);
  return isClear ? number : (TRAFFIC_WORDS.get(words) ?? NaN);
}

function sceneryIn(words: string): Scenery | undefined {
  const word = words.replace(/[\s_-]/g, '').replace('harbor', 'harbour');
  return SCENERIES.find((scenery) => scenery.toLowerCase() === word);
}

/** `30`, `30, 15`, `30/15`, or `silver 15, gold 30`. */
function medalsIn(words: string): Medals | undefined {
  const parts = words.split(/[,;|/\t]|(?<=[\ds]) (?=\d|gold|silver)/).filter((part) => part.trim() !== '');
  if (parts[0]?.includes('silver')) parts.reverse();
  const [gold = NaN, silver] = parts.map((part, place) =>
    secondsIn(part.replace(place === 0 ? /gold ?[:=]?/ : /silver ?[:=]?/, '').trim()),
  );
  if (parts.length > 2 || !(gold <= SETTING_RANGES.time.max)) return undefined;
  if (silver === undefined) return { gold };
  return silver <= gold ? { gold, silver } : undefined;
}

// Any comment could be written before routes had settings, so none is refused: a mistake is warned of, and left a remark.
import { quoted } from '../../core/levels/Place';
import type { Remark } from './Remark';
import { SETTING_FORMATS, SETTING_KEYS, settled, type SettingKey, type WrittenSettings } from './settings';

export interface Doubt {
  readonly remark: Remark;
  readonly cause: string;
}

interface SettingsRead {
  readonly settings: WrittenSettings;
  readonly doubts: readonly Doubt[];
}

interface Entry {
  readonly key: string;
  readonly value: string;
  /** It has both its `#` and its colon, or the spreadsheet's cell in place of that. */
  readonly isWellFormed: boolean;
}

/** In a spreadsheet the `#`, the key and the value may each have a cell. */
const ENTRY = /^(#*)[\s,;|]*([a-z]{1,20})(?:\s*([:=：])[\s,;|]*|\s*([,;|\t])\s*|\s+)(.*)$/is;

const FREE_TEXT: readonly string[] = ['name', 'author'];

/** The setting that a remark gives, or tries to. */
export function settingKeyOf(remark: Remark): SettingKey | undefined {
  const entry = entryOf(remark);
  return SETTING_KEYS.find((key) => key === entry?.key && entry.isWellFormed);
}

/** Of two lines for one setting, the later counts. */
export function readSettings(remarks: readonly Remark[]): SettingsRead {
  const settings: WrittenSettings = {};
  const givenBy = new Map<SettingKey, Remark>();
  const doubts: Doubt[] = [];
  for (const remark of remarks) {
    const entry = entryOf(remark);
    if (entry === null) continue;
    const doubt = (cause: string): void => void doubts.push({ remark, cause });
    const key = SETTING_KEYS.find((known) => known === entry.key);
    if (key === undefined) {
      if (isMeantAsSetting(entry))
        doubt(`${quoted(entry.key)} is ignored. The settings are ${SETTING_KEYS.join(', ')}.`);
      continue;
    }

    const format = SETTING_FORMATS[key];
    const value = format.read(entry.value);
    if (!entry.isWellFormed) {
      if (value !== undefined && !FREE_TEXT.includes(key))
        doubt(
          `this is taken as a remark. To make it a setting, write ${quoted(`# ${key}: ${entry.value}`)}.`,
        );
    } else if (value === undefined) {
      doubt(`${quoted(entry.value)} is taken as a remark, since ${key} must be ${format.expected}.`);
    } else {
      const earlier = givenBy.get(key);
      if (earlier !== undefined && JSON.stringify(settings[key]) !== JSON.stringify(value))
        doubt(`${key} is set in row ${earlier.row} too. This later one counts.`);
      givenBy.set(key, remark);
      Object.assign(settings, { [key]: value });
    }
  }

  const { medals, time } = settled(settings);
  const remark = givenBy.get('medals');
  if (remark !== undefined && medals.gold >= time)
    doubts.push({
      remark,
      cause: `nobody can win gold with ${medals.gold} seconds to spare out of ${time}.`,
    });
  return { settings, doubts };
}

function entryOf({ text }: Remark): Entry | null {
  const [, hash, word, colon, cellEnd, rest = ''] = ENTRY.exec(text) ?? [];
  if (word === undefined) return null;
  const key = word.toLowerCase();
  // `# name,x,y` heads three columns.
  const isCell = cellEnd !== undefined && !(FREE_TEXT.includes(key) && /[,;|\t]/.test(rest));
  return { key, value: rest.trim(), isWellFormed: hash !== '' && (colon !== undefined || isCell) };
}

/** `# date: May` is a remark, but a small number, a scenery or a key with a slip in it was meant to do something. */
function isMeantAsSetting({ key, value, isWellFormed }: Entry): boolean {
  const hasValue = /^\d{2,3}$/.test(value) || SETTING_FORMATS.scenery.read(value) !== undefined;
  return isWellFormed && (hasValue || SETTING_KEYS.some((known) => isSlipFor(known, key)));
}

/** It begins alike, and has one letter wrong, missing or added at most, in whatever order. */
function isSlipFor(known: string, typed: string): boolean {
  const unused = Array.from(known).reduce((rest, letter) => rest.replace(letter, ''), typed);
  const missing = known.length - (typed.length - unused.length);
  return typed[0] === known[0] && unused.length <= 1 && missing <= 1;
}

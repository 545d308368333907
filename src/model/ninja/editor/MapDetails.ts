import { clamp } from '../../core/geometry';
import { plural } from '../../core/plural';
import { TICKS_PER_SECOND } from '../../core/time';
import { Level } from '../map/Level';
import {
  LONGEST_HINT,
  LONGEST_NAME,
  NUMBER_SETTINGS,
  SEASONS,
  type MapSettings,
  type NumberSetting,
  type Season,
} from '../map/settings';
import { withFairPar } from '../map/withFairPar';
import { MONSTER_CODES, TARGET_CODES } from '../stealth/tuning';
import { CODE, LIMITS } from '../tuning';
import type { MapDocument } from './MapDocument';
import { codesBeyond } from './patches';

export type NumberField = NumberSetting | 'width' | 'height';

export type TextField = 'name' | 'author' | 'hint';

interface Values extends Readonly<Record<NumberField, number>> {
  readonly name: string;
  readonly author: string;
  readonly hint: string;
  readonly race: boolean;
  readonly season: Season;
  readonly sight: MapSettings['sight'];
}

const SIDE = { min: 1, max: LIMITS.sideCells };
const RANGES = { ...NUMBER_SETTINGS, width: SIDE, height: SIDE };

/**
 * A form of a map's size and settings. Nothing reaches the map until `apply`, so a side that is shrunk and
 * grown again loses no cells, and one Undo takes back the whole form.
 */
export class MapDetails {
  values: Values;
  private applied: Values;

  constructor(private readonly document: MapDocument) {
    const { width, height } = document.draft;
    const { settings, parTicks } = new Level(withFairPar(document.draft));
    const texts = { ...document.labels, hint: settings.hints[0] ?? '' };
    this.values = this.applied = { ...settings, ...texts, width, height, par: parTicks / TICKS_PER_SECOND };
  }

  /** What the new size would cut off, in words. Null if it is only bare floor. */
  get loss(): string | null {
    const codes = codesBeyond(this.document.draft, this.values);
    if (codes.length === 0) return null;
    const countOf = (wanted: readonly number[]): number =>
      codes.filter((code) => wanted.includes(code)).length;
    const [targets, monsters] = [countOf(TARGET_CODES), countOf(MONSTER_CODES)];
    const others = codes.length - targets - monsters - countOf([CODE.player]);
    const things = [
      codes.includes(CODE.player) && 'the player',
      targets > 0 && plural(targets, 'target'),
      monsters > 0 && plural(monsters, 'monster'),
      others > 0 && `${plural(others, 'cell')} of walls and other things`,
    ];
    return new Intl.ListFormat('en-GB').format(things.filter((thing) => thing !== false));
  }

  set(field: NumberField, value: number): void {
    const { min, max } = RANGES[field];
    this.values = { ...this.values, [field]: clamp(value, min, max) };
  }

  write(field: TextField, text: string): void {
    this.values = { ...this.values, [field]: text.slice(0, field === 'hint' ? LONGEST_HINT : LONGEST_NAME) };
  }

  keepSize(): void {
    const { width, height } = this.document.draft;
    this.values = { ...this.values, width, height };
  }

  toggleRace(): void {
    this.values = { ...this.values, race: !this.values.race };
  }

  toggleSight(): void {
    this.values = { ...this.values, sight: this.values.sight === 'lines' ? 'range' : 'lines' };
  }

  nextSeason(): void {
    this.values = { ...this.values, season: SEASONS[SEASONS.indexOf(this.values.season) + 1] ?? SEASONS[0] };
  }

  /** Only what was changed is written, so the rest of the file stays as its author left it. */
  apply(): void {
    const { document, values, applied } = this;
    const store = (field: keyof Values, key: string, text: string): void => {
      if (values[field] !== applied[field]) document.setSetting(key, text.trim() || null, this);
    };
    document.resize(values, this);
    for (const field of ['name', 'author', 'hint', 'season', 'sight'] as const)
      store(field, field, values[field]);
    store('race', 'race', values.race ? 'yes' : 'no');
    for (const field of Object.keys(NUMBER_SETTINGS) as NumberSetting[]) {
      store(field, NUMBER_SETTINGS[field].key, String(values[field]));
    }
    this.applied = values;
  }
}

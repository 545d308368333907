import { clamp } from '../../core/geometry';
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
import { LIMITS } from '../tuning';
import type { MapDocument } from './MapDocument';

export type NumberField = NumberSetting | 'width' | 'height';

interface Values extends Readonly<Record<NumberField, number>> {
  readonly name: string;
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
    const texts = { name: settings.name ?? '', hint: settings.hints[0] ?? '' };
    this.values = this.applied = { ...settings, ...texts, width, height, par: parTicks / TICKS_PER_SECOND };
  }

  adjust(field: NumberField, change: number): void {
    const { min, max } = RANGES[field];
    this.values = { ...this.values, [field]: clamp(this.values[field] + change, min, max) };
  }

  write(field: 'name' | 'hint', text: string): void {
    this.values = { ...this.values, [field]: text.slice(0, field === 'name' ? LONGEST_NAME : LONGEST_HINT) };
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
    for (const field of ['name', 'hint', 'season', 'sight'] as const) store(field, field, values[field]);
    store('race', 'race', values.race ? 'yes' : 'no');
    for (const field of Object.keys(NUMBER_SETTINGS) as NumberSetting[]) {
      store(field, NUMBER_SETTINGS[field].key, String(values[field]));
    }
    this.applied = values;
  }
}

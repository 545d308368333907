import { clamp } from '../../core/geometry';
import { labelOf } from '../../records/levelPack';
import { SCENERIES } from '../kinds';
import {
  SCENERY_NAMES,
  SETTING_FORMATS,
  SETTING_RANGES,
  settled,
  silverOf,
  type WrittenSettings,
} from '../routes/settings';
import { isAlike } from './edits';
import type { RouteDocument } from './RouteDocument';

export type NumberSetting = keyof typeof SETTING_RANGES | 'gold' | 'silver';

export type TextSetting = 'name' | 'author';

type Values = Readonly<Record<NumberSetting, number> & Record<TextSetting, string> & { scenery: string }>;

/** A route's settings as they are typed. Each change reaches the route at once, and one Undo takes back them all. */
export class SettingsForm {
  /** Not yet tidied: a name may end in a space, and silver exceed a gold that is half typed. */
  private typed: WrittenSettings;

  constructor(private readonly document: RouteDocument) {
    this.typed = document.draft.settings;
  }

  get values(): Values {
    const { name = '', author = '' } = this.typed;
    const { medals, scenery, ...others } = settled(this.document.draft.settings);
    const silver = Math.ceil(silverOf(medals));
    return { ...others, name, author, scenery: SCENERY_NAMES[scenery], gold: medals.gold, silver };
  }

  set(key: NumberSetting, value: number): void {
    if (key !== 'gold' && key !== 'silver')
      return this.enter({ [key]: clamp(value, SETTING_RANGES[key].min, SETTING_RANGES[key].max) });
    const { medals } = settled(this.typed);
    this.enter({
      medals: { ...medals, [key]: clamp(value, 0, key === 'gold' ? SETTING_RANGES.time.max : medals.gold) },
    });
  }

  write(key: TextSetting, text: string): void {
    this.enter({ [key]: labelOf(text) });
  }

  nextScenery(): void {
    this.enter({ scenery: SCENERIES[SCENERIES.indexOf(settled(this.typed).scenery) + 1] ?? SCENERIES[0] });
  }

  private enter(change: WrittenSettings): void {
    const { document } = this;
    this.typed = { ...this.typed, ...change };
    const settings = tidied(this.typed);
    if (!isAlike(settings, tidied(document.draft.settings)))
      document.change({ ...document.draft, settings }, this);
  }
}

function tidied({ name = '', author = '', medals, ...others }: WrittenSettings): WrittenSettings {
  const texts = Object.entries({ name, author })
    .map(([key, text]) => [key, SETTING_FORMATS.name.write(text)] as const)
    .filter(([, text]) => text !== '');
  const silver = medals?.silver === undefined ? {} : { silver: Math.min(medals.silver, medals.gold) };
  return { ...others, ...Object.fromEntries(texts), ...(medals && { medals: { ...medals, ...silver } }) };
}

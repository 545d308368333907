import type { LevelData } from '../core/GameRules';
import { courseData } from './Course';
import { Level } from './map/Level';
import { parseMap } from './map/parseMap';

/** The files in `assets/maps/`, in the order of play. Stars are stored under these names. */
export const CAMPAIGN_IDS = [
  'tuto',
  'corners',
  'well',
  'long-way',
  'alley',
  'pincer',
  'sliding-doors',
  'burrows',
  'race',
  'pacman',
  'village',
  'barracks',
  'mill',
  'islands',
  'festival',
  'sleepers',
  'exam',
] as const;

export type Bests = Readonly<Record<string, number>>;

/** How a level stands with the player. */
export interface Standing {
  readonly number: number;
  readonly stars: number;
  readonly reached: boolean;
}

export function starsKey(id: string): string {
  return `stars:${id}`;
}

/** The built-in maps: as one run, and one at a time for practice. */
export class Campaign {
  readonly data: LevelData;
  private readonly levels = new Map<number, Level>();

  /** The model cannot read files, so it is handed a way to. */
  constructor(private readonly textOf: (id: string) => string) {
    const maps = CAMPAIGN_IDS.map((id) => ({ id, text: textOf(id) }));
    this.data = { key: null, name: 'Campaign', content: courseData(maps, 1, 'Campaign') };
  }

  levelAt(number: number): Level {
    const id = idAt(number);
    const level = this.levels.get(number) ?? new Level(parseMap(this.textOf(id), id));
    this.levels.set(number, level);
    return level;
  }

  practiceOf(number: number): LevelData {
    const id = idAt(number);
    return { key: id, name: 'Practice', content: courseData([{ id, text: this.textOf(id) }], number, id) };
  }

  /** For two. Each map has a table of its own, under its name. */
  matchOn(number: number): LevelData {
    return { ...this.practiceOf(number), name: this.levelAt(number).settings.name ?? idAt(number) };
  }

  /** A level has been reached once the one before it has been won. */
  standings(bests: Bests): Standing[] {
    const stars = CAMPAIGN_IDS.map((id) => bests[starsKey(id)] ?? 0);
    return stars.map((earned, index) => ({
      number: index + 1,
      stars: earned,
      reached: stars[index - 1] !== 0,
    }));
  }
}

function idAt(number: number): string {
  const id = CAMPAIGN_IDS[number - 1];
  if (id === undefined) throw new RangeError(`The campaign has no level ${number}.`);
  return id;
}

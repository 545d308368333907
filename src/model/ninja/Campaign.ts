import type { LevelData } from '../core/GameRules';
import { courseData } from './Course';
import { Level } from './map/Level';
import { parseMap } from './map/parseMap';
import { standingOn, type Bests, type Standing } from './standings';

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

/** Shadow's, a chapter to a row. */
export const SHADOW_IDS = [
  ['tall-grass', 'the-round', 'puddles', 'the-log', 'head-start'],
  ['night-watch', 'drummers', 'rooftops', 'the-fox', 'market'],
  ['the-hare', 'sand-garden', 'ferry', 'the-scroll', 'pilgrims'],
  ['screens', 'moat', 'four-masks', 'last-race', 'duel'],
].flatMap((chapter) => chapter.map((name) => `shadow/${name}`));

/** A list of built-in maps: as one run, and one at a time for practice. */
export class Campaign {
  readonly data: LevelData;
  private readonly levels = new Map<number, Level>();

  /** The model cannot read files, so it is handed a way to. */
  constructor(
    private readonly textOf: (id: string) => string,
    private readonly name = 'Campaign',
    readonly ids: readonly string[] = CAMPAIGN_IDS,
  ) {
    this.data = this.runFrom(1);
  }

  levelAt(number: number): Level {
    const id = this.idAt(number);
    const level = this.levels.get(number) ?? new Level(parseMap(this.textOf(id), id));
    this.levels.set(number, level);
    return level;
  }

  /** From this level to the last. It shares the whole run's top ten, having fewer levels to score on. */
  runFrom(number: number): LevelData {
    const maps = this.ids.slice(number - 1).map((id) => ({ id, text: this.textOf(id) }));
    return { key: null, name: this.name, content: courseData(maps, number, this.name) };
  }

  practiceOf(number: number): LevelData {
    const id = this.idAt(number);
    return { key: id, name: 'Practice', content: courseData([{ id, text: this.textOf(id) }], number, id) };
  }

  /** For two. Each map has a table of its own, under its name. */
  matchOn(number: number): LevelData {
    return { ...this.practiceOf(number), name: this.levelAt(number).settings.name ?? this.idAt(number) };
  }

  standings(bests: Bests): Standing[] {
    return this.ids.map((_, index) => standingOn(this.ids, index, bests));
  }

  private idAt(number: number): string {
    const id = this.ids[number - 1];
    if (id === undefined) throw new RangeError(`The campaign has no level ${number}.`);
    return id;
  }
}

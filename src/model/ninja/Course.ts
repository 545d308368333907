import * as z from 'zod/mini';
import type { LevelData, WorldSetup } from '../core/GameRules';
import type { Json } from '../core/Json';
import type { Immutable } from '../core/ReadOnly';
import { generateMaze } from './map/generateMaze';
import { Level } from './map/Level';
import type { MapDraft } from './map/MapDraft';
import { parseMap } from './map/parseMap';
import { entryOf } from './map/settings';
import { withMoreMonsters } from './map/withMoreMonsters';
import { USUAL_TERMS, type ModeRules } from './modes';
import { MATCH } from './tuning';

const contentSchema = z.object({
  /** A built-in map has an id, under which its stars are kept. */
  maps: z.array(z.object({ id: z.nullable(z.string()), text: z.string() })).check(z.minLength(1)),
  firstNumber: z.int().check(z.positive()),
  /** For a map that does not name itself. */
  title: z.string(),
});

type Content = z.infer<typeof contentSchema>;
export type MapText = Content['maps'][number];

export function courseData(maps: readonly MapText[], firstNumber: number, title: string): Json {
  return { maps: maps.map(({ id, text }) => ({ id, text })), firstNumber, title };
}

export function mapsIn({ content }: LevelData): MapText[] {
  return contentSchema.parse(content).maps;
}

/** The levels of one run, by their numbers. Each is built when it is first asked for. */
export abstract class Course implements Immutable {
  readonly immutable = true;
  abstract readonly kind: 'campaign' | 'practice' | 'custom' | 'endless';
  abstract readonly firstNumber: number;
  abstract readonly lastNumber: number;
  private readonly built = new Map<number, Level>();

  levelAt(number: number): Level {
    let level = this.built.get(number);
    if (level === undefined) {
      level = new Level(this.draftAt(number));
      // The one before is kept for a rewind, and no more, since an endless run has no last.
      this.built.delete(number - 2);
      this.built.set(number, level);
    }
    return level;
  }

  abstract nameAt(number: number): string;
  abstract idAt(number: number): string | null;
  abstract draftAt(number: number): MapDraft;
}

class ListedCourse extends Course {
  readonly kind: Course['kind'];
  readonly firstNumber: number;
  readonly lastNumber: number;
  /** Kept, since Game Over lists them all and few levels are. */
  private readonly names: string[] = [];

  constructor(
    private readonly content: Content,
    readonly unknownSettings: readonly string[],
  ) {
    super();
    const { maps, firstNumber } = content;
    this.firstNumber = firstNumber;
    this.lastNumber = firstNumber + maps.length - 1;
    this.kind = maps[0]?.id === null ? 'custom' : maps.length > 1 ? 'campaign' : 'practice';
  }

  nameAt(number: number): string {
    return (this.names[number] ??= this.levelAt(number).settings.name ?? this.content.title);
  }

  idAt(number: number): string | null {
    return this.content.maps[number - this.firstNumber]?.id ?? null;
  }

  draftAt(number: number): MapDraft {
    const draft = parseMap(this.content.maps[number - this.firstNumber]?.text ?? '', this.content.title);
    const comments = draft.comments.filter(
      (comment) => !this.unknownSettings.includes(entryOf(comment)?.key ?? ''),
    );
    return { ...draft, comments };
  }
}

class EndlessCourse extends Course {
  readonly kind = 'endless';
  readonly firstNumber = 1;
  readonly lastNumber = Infinity;

  constructor(readonly seed: number) {
    super();
  }

  nameAt(number: number): string {
    return `Maze ${number}`;
  }

  idAt(): null {
    return null;
  }

  draftAt(number: number): MapDraft {
    return generateMaze(this.seed, number);
  }
}

/** The rounds of a match, numbered from 1, on levels that it takes from another course. */
class MatchCourse extends Course {
  readonly kind: Course['kind'];
  readonly firstNumber = 1;
  readonly lastNumber: number;

  constructor(private readonly source: Course) {
    super();
    this.kind = source.kind;
    this.lastNumber = MATCH.rounds[source.kind].length;
  }

  nameAt(round: number): string {
    return this.levelAt(round).settings.name ?? this.source.nameAt(this.sourceNumberAt(round));
  }

  /** A match earns no stars. */
  idAt(): null {
    return null;
  }

  draftAt(round: number): MapDraft {
    return withMoreMonsters(this.source.draftAt(this.sourceNumberAt(round)));
  }

  private sourceNumberAt(round: number): number {
    const { firstNumber, lastNumber, kind } = this.source;
    return Math.min(lastNumber, firstNumber - 1 + (MATCH.rounds[kind][round - 1] ?? 1));
  }
}

const matchCourses = new WeakMap<Course, Course>();
const listedCourses = new WeakMap<LevelData, ListedCourse>();
let latestEndless: EndlessCourse | undefined;

/** Remembered, because a world is restored far more often than its maps change. */
export function courseOf(
  setup: Pick<WorldSetup, 'seed' | 'mode' | 'level'>,
  seats: 1 | 2 = 1,
  { unknownSettings }: ModeRules = USUAL_TERMS.mode,
): Course {
  const source = courseForOne(setup, unknownSettings);
  if (seats === 1) return source;
  const course = matchCourses.get(source) ?? new MatchCourse(source);
  matchCourses.set(source, course);
  return course;
}

function courseForOne(
  { level, seed }: Pick<WorldSetup, 'seed' | 'level'>,
  unknownSettings: readonly string[],
): Course {
  if (level === null) {
    if (latestEndless?.seed !== seed) latestEndless = new EndlessCourse(seed);
    return latestEndless;
  }
  const known = listedCourses.get(level);
  const course =
    known?.unknownSettings === unknownSettings
      ? known
      : new ListedCourse(contentSchema.parse(level.content), unknownSettings);
  listedCourses.set(level, course);
  return course;
}

import type { Immutable } from '../../core/ReadOnly';
import { DIRECTIONS, type Direction } from '../compass';
import type { Row } from '../files/Row';
import type { Settings } from './Settings';

const SKIES = ['dusk', 'rain', 'dust', 'lamplight', 'snow', 'dawn'] as const;
export type Sky = (typeof SKIES)[number];

export const EXIT_COLUMNS = { north: 'North', east: 'East', south: 'South', west: 'West' } as const;

export interface Lock {
  readonly direction: Direction;
  readonly key: number;
  readonly refusal: string;
}

/** A place: one row of the Scene table. */
export class Scene implements Immutable {
  readonly immutable = true;
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly exits: readonly { readonly direction: Direction; readonly to: number }[];
  readonly buildings: readonly { readonly side: Direction; readonly name: string }[];
  readonly lock: Lock | null;
  readonly region: string;
  readonly sky: Sky;
  /** Each of these is a text, and blank in most scenes. */
  readonly intro: string;
  readonly rest: string;
  readonly ending: string;
  /** Each of these is absent from a scene that does not use it. */
  readonly endsBadly?: true;
  readonly isCheckpoint?: true;
  /** A whole picture, in place of the sky, the ground and the weather. */
  readonly backdrop?: string;

  constructor(row: Row<'Scene'>, settings: Settings) {
    this.id = row.id();
    this.name = row.name();
    this.description = row.text('Description');
    this.exits = DIRECTIONS.map((direction) => ({
      direction,
      to: row.whole(EXIT_COLUMNS[direction]),
    })).filter(({ to }) => to !== 0);
    this.buildings = DIRECTIONS.map((side) => ({
      side,
      name: row.picture(`At${EXIT_COLUMNS[side]}`),
    })).filter(({ name }) => name !== '');
    this.lock = lockOf(row, settings);
    this.region = row.text('Region');
    this.sky = row.choice('Sky', SKIES) ?? 'dusk';
    this.intro = row.text('Intro');
    this.rest = row.text('Rest');
    this.ending = row.text('Ending');
    const outcome = row.choice('Outcome', ['good', 'bad']);
    if (outcome !== null && this.ending === '')
      row.refuse('Outcome', 'only a scene with an Ending has an outcome');
    this.endsBadly = outcome === 'bad' || undefined;
    this.isCheckpoint = row.yesOrNo('Checkpoint') || undefined;
    this.backdrop = row.picture('Backdrop') || undefined;
  }

  get isWinning(): boolean {
    return this.ending !== '' && !this.endsBadly;
  }

  exitTo(direction: Direction): number | undefined {
    return this.exits.find((exit) => exit.direction === direction)?.to;
  }
}

function lockOf(row: Row<'Scene'>, settings: Settings): Lock | null {
  const direction = row.direction('Open');
  const key = row.whole('Have');
  if (direction === null) return null;
  if (key === 0) row.refuse('Have', `Open locks the way ${direction}, so Have needs the id of an object`);
  return { direction, key, refusal: row.text('Otherwise') || settings.say('locked') };
}

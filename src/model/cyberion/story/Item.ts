import type { Immutable } from '../../core/ReadOnly';
import type { Direction } from '../compass';
import type { Row } from '../files/Row';

/** In the order of their numbers in the table, from 1. */
const APPEARANCES = ['food', 'dot', 'line', 'square', 'circle'] as const;
export type Appearance = (typeof APPEARANCES)[number];

export const INVENTORY = 0;

/** Something to carry, or a fixture to look at and use things on: one row of the Object table. */
export class Item implements Immutable {
  readonly immutable = true;
  readonly id: number;
  readonly name: string;
  readonly description: string;
  /** Where it starts: a scene, `INVENTORY`, or null while a creature holds it. */
  readonly place: number | null;
  readonly appearance: Appearance;
  readonly colour: string | null;
  /** Blank for one that is drawn from its appearance and colour. */
  readonly picture: string;
  readonly strength: number;
  readonly killFrom: number;
  readonly killTo: number;
  /** Only a fixture has one. It is the building on that side of its scene. */
  readonly side?: Direction;

  constructor(row: Row<'Object'>) {
    this.id = row.id();
    this.name = row.name();
    this.description = row.text('Description');
    this.place = row.isBlank('Place') ? null : row.whole('Place');
    this.appearance = row.numberedChoice('Appearance', APPEARANCES) ?? 'dot';
    this.colour = row.colour('Colour');
    this.picture = row.picture('Resource');
    this.strength = row.whole('Strength');
    this.killFrom = row.whole('KillFrom');
    this.killTo = row.whole('KillTo') || this.killFrom;
    if (this.killTo < this.killFrom)
      row.refuse('KillTo', `${this.killTo} is below KillFrom, ${this.killFrom}`);
    if (this.killTo > 0 && row.isBlank('KillFrom')) this.killFrom = this.killTo;
    this.side = row.direction('At') ?? undefined;
    if (this.side !== undefined && (this.place ?? INVENTORY) === INVENTORY)
      row.refuse('Place', 'At makes this a fixture, so it needs a scene to stand in');
  }

  get isFood(): boolean {
    return this.appearance === 'food';
  }

  isSpecialAgainst(creatureId: number): boolean {
    return creatureId >= this.killFrom && creatureId <= this.killTo;
  }
}

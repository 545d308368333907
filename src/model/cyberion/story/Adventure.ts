import type { Immutable } from '../../core/ReadOnly';
import type { Direction } from '../compass';
import type { AdventureContent } from '../files/AdventureContent';
import { checkReferences } from '../files/checkReferences';
import { readLines } from '../files/readLines';
import { rowsOf } from '../files/Row';
import { Creature } from './Creature';
import { Item } from './Item';
import { Scene } from './Scene';
import { Script } from './Script';
import { Settings } from './Settings';
import type { Subject } from './Subject';

/** A whole story, as its tables tell it. Nothing in it changes in play. */
export class Adventure implements Immutable {
  readonly immutable = true;
  /** Each in order of id, so that the order of a table's rows changes nothing. */
  readonly scenes: readonly Scene[];
  readonly items: readonly Item[];
  readonly creatures: readonly Creature[];
  readonly start: Scene;
  readonly script: Script;
  readonly settings: Settings;
  readonly title: string;
  /** Its own pictures as data URLs, by lower-case path without `.png`, such as `building/mill`. */
  readonly pictures: ReadonlyMap<string, string>;
  private readonly scenesById: ReadonlyMap<number, Scene>;
  private readonly itemsById: ReadonlyMap<number, Item>;
  private readonly creaturesById: ReadonlyMap<number, Creature>;
  private readonly itemsByPlace: ReadonlyMap<number | null, readonly Item[]>;
  private readonly fixturesByPlace: ReadonlyMap<number | null, readonly Item[]>;
  private readonly creaturesByPlace: ReadonlyMap<number | null, readonly Creature[]>;

  /** Throws, naming the table, row and column, if the tables do not hold together. */
  constructor(name: string, { tables, pictures, start: startId }: AdventureContent) {
    const rows = {
      Scene: rowsOf<'Scene'>(tables.Scene),
      Object: rowsOf<'Object'>(tables.Object),
      Creature: rowsOf<'Creature'>(tables.Creature),
    };
    this.settings = new Settings(rowsOf<'Setting'>(tables.Setting));
    this.title = this.settings.title || name;
    this.scenes = rows.Scene.map((row) => new Scene(row, this.settings)).sort(inOrderOfId);
    this.items = rows.Object.map((row) => new Item(row)).sort(inOrderOfId);
    this.creatures = rows.Creature.map((row) => new Creature(row)).sort(inOrderOfId);

    const start = this.scenes.find(({ id }) => id === startId) ?? this.scenes[0];
    if (start === undefined) throw new Error(`${tables.Scene.source} has no scenes. It needs at least one.`);
    checkReferences(rows);
    this.start = start;
    this.pictures = new Map(Object.entries(pictures));
    this.scenesById = byId(this.scenes);
    this.itemsById = byId(this.items);
    this.creaturesById = byId(this.creatures);
    this.itemsByPlace = byPlace(this.items.filter(({ side }) => side === undefined));
    this.fixturesByPlace = byPlace(this.items.filter(({ side }) => side !== undefined));
    this.creaturesByPlace = byPlace(this.creatures);
    this.script = new Script(readLines(rowsOf<'Line'>(tables.Line), this));
  }

  scene(id: number): Scene {
    return find(this.scenesById, id, 'scene');
  }

  item(id: number): Item {
    return find(this.itemsById, id, 'object');
  }

  creature(id: number): Creature {
    return find(this.creaturesById, id, 'creature');
  }

  itemsStartingIn(place: number): readonly Item[] {
    return this.itemsByPlace.get(place) ?? [];
  }

  fixturesIn(scene: number): readonly Item[] {
    return this.fixturesByPlace.get(scene) ?? [];
  }

  nameOf({ kind, id }: Subject): string {
    return (kind === 'object' ? this.item(id) : this[kind](id)).name;
  }

  creaturesIn(scene: number): readonly Creature[] {
    return this.creaturesByPlace.get(scene) ?? [];
  }

  /** The picture for leaving a scene that way, if there is one. */
  momentFor(scene: number, direction: Direction): string | null {
    const picture = `moment/mm${scene}${direction.charAt(0)}`;
    return this.pictures.has(picture) ? picture : null;
  }
}

function inOrderOfId(a: { id: number }, b: { id: number }): number {
  return a.id - b.id;
}

function byId<Thing extends { id: number }>(things: readonly Thing[]): Map<number, Thing> {
  return new Map(things.map((thing) => [thing.id, thing]));
}

function byPlace<Thing extends Item | Creature>(things: readonly Thing[]): Map<number | null, Thing[]> {
  const groups = new Map<number | null, Thing[]>(things.map(({ place }) => [place, []]));
  for (const thing of things) groups.get(thing.place)?.push(thing);
  return groups;
}

function find<Thing>(things: ReadonlyMap<number, Thing>, id: number, kind: string): Thing {
  const thing = things.get(id);
  if (thing === undefined) throw new RangeError(`The adventure has no ${kind} ${id}.`);
  return thing;
}

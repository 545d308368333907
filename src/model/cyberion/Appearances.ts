import type { Immutable } from '../core/ReadOnly';
import type { Creature } from './story/Creature';
import type { Item } from './story/Item';
import type { Scene } from './story/Scene';
import { creatureOf, keyOf, objectOf, sceneOf, type Subject } from './story/Subject';

/** All of a scene that its picture depends on. */
export type Scenery = Pick<Scene, 'id' | 'sky' | 'exits' | 'buildings' | 'backdrop'>;

/** The names of the pictures that things have at one moment, once lines have changed them. */
export class Appearances implements Immutable {
  readonly immutable = true;

  constructor(
    private readonly repainted: Readonly<Record<string, string>>,
    private readonly fixturesIn: (scene: number) => readonly { fixture: Item; isGone: boolean }[],
  ) {}

  ofCreature({ id, picture }: Creature): string {
    return this.latest(creatureOf(id)) ?? picture;
  }

  ofItem({ id, picture }: Item): string {
    return this.latest(objectOf(id)) ?? picture;
  }

  /** A fixture is the building on its side: it may have a picture of its own, and takes it along when it goes. */
  ofScene({ id, sky, exits, buildings, backdrop }: Scene): Scenery {
    const names = new Map(buildings.map(({ side, name }) => [side, name]));
    for (const { fixture, isGone } of this.fixturesIn(id)) {
      const { side = 'north' } = fixture;
      if (isGone) names.delete(side);
      else if (this.ofItem(fixture) !== '') names.set(side, this.ofItem(fixture));
    }
    const standing = [...names].map(([side, name]) => ({ side, name }));
    return { id, sky, exits, buildings: standing, backdrop: this.latest(sceneOf(id)) ?? backdrop };
  }

  private latest(subject: Subject): string | undefined {
    return this.repainted[keyOf(subject)];
  }
}

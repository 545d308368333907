import { add, type Vector } from '../../core/geometry';
import { STEPS, type Direction } from '../compass';
import type { ReadonlyJourney, Way } from '../Journey';
import { entrancesOf } from '../story/entrancesOf';
import type { Scene } from '../story/Scene';

interface MapSquare extends Vector {
  readonly scene: Scene;
  readonly ways: readonly Way[];
  /** There is still a trade to make there, or a puzzle to solve. */
  readonly isUnfinished: boolean;
}

/** The map, open. Its cursor walks from one found scene to the next, so that each can be named. */
export class SceneMap {
  readonly kind = 'map';
  private cursorId: number;

  constructor(
    private readonly journey: ReadonlyJourney,
    cursorId = journey.scene.id,
  ) {
    this.cursorId = journey.memory.hasMapped(cursorId) ? cursorId : journey.scene.id;
  }

  get cursor(): Scene {
    return this.journey.adventure.scene(this.cursorId);
  }

  /** Laid out around the cursor. Where a story's geography folds over itself, the nearer scene keeps the square. */
  get squares(): MapSquare[] {
    const { journey } = this;
    const { adventure } = journey;
    const squares = [this.squareAt(this.cursor, { x: 0, y: 0 })];
    const placed = new Set([this.cursorId]);
    const taken = new Set(['0 0']);
    const entrances = entrancesOf(adventure.scenes.filter(({ id }) => journey.memory.hasMapped(id)));
    for (const from of squares) {
      const exits = from.scene.exits.map(({ direction, to }) => ({ id: to, step: STEPS[direction] }));
      for (const { id, step } of [...exits, ...(entrances.get(from.scene.id) ?? [])]) {
        const place = add(from, step);
        if (!journey.memory.hasMapped(id) || placed.has(id) || taken.has(`${place.x} ${place.y}`)) continue;
        placed.add(id);
        taken.add(`${place.x} ${place.y}`);
        squares.push(this.squareAt(adventure.scene(id), place));
      }
    }
    return squares;
  }

  move(direction: Direction): void {
    const to = this.cursor.exitTo(direction);
    if (to !== undefined && this.journey.memory.hasMapped(to)) this.cursorId = to;
  }

  private squareAt(scene: Scene, place: Vector): MapSquare {
    const { journey } = this;
    const isUnfinished = journey.hasUnfinishedBusiness(scene.id);
    return { ...place, scene, isUnfinished, ways: journey.waysOutOf(scene) };
  }
}

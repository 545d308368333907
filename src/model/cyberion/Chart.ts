import { add, type Vector } from '../core/geometry';
import { STEPS, type Direction } from './compass';
import type { Journey } from './Journey';
import type { Scene } from './story/Scene';

export interface Way {
  readonly direction: Direction;
  readonly state: 'walked' | 'unexplored' | 'locked' | 'guarded';
}

interface ChartedScene extends Vector {
  readonly scene: Scene;
  readonly ways: readonly Way[];
  /** Someone there still wants something. */
  readonly hasTrader: boolean;
}

/** The map, open. Its cursor walks from one found scene to the next, so that each can be named. */
export class Chart {
  readonly kind = 'map';
  private cursorId: number;

  constructor(
    private readonly journey: Journey,
    cursorId = journey.scene.id,
  ) {
    this.cursorId = journey.found[cursorId] ? cursorId : journey.scene.id;
  }

  get cursor(): Scene {
    return this.journey.adventure.scene(this.cursorId);
  }

  /** Laid out around the cursor. Where a story's geography folds over itself, the nearer scene keeps the square. */
  get scenes(): ChartedScene[] {
    const { adventure, found } = this.journey;
    const charted = [this.charted(this.cursor, { x: 0, y: 0 })];
    const placed = new Set([this.cursorId]);
    const taken = new Set(['0 0']);
    const entrances = entrancesOf(adventure.scenes.filter(({ id }) => found[id]));
    for (const from of charted) {
      const exits = from.scene.exits.map(({ direction, to }) => ({ id: to, step: STEPS[direction] }));
      for (const { id, step } of [...exits, ...(entrances.get(from.scene.id) ?? [])]) {
        const square = add(from, step);
        if (!found[id] || placed.has(id) || taken.has(`${square.x} ${square.y}`)) continue;
        placed.add(id);
        taken.add(`${square.x} ${square.y}`);
        charted.push(this.charted(adventure.scene(id), square));
      }
    }
    return charted;
  }

  move(direction: Direction): void {
    const to = this.cursor.exitTo(direction);
    if (to !== undefined && this.journey.found[to]) this.cursorId = to;
  }

  private charted(scene: Scene, square: Vector): ChartedScene {
    const { journey } = this;
    const hasTrader = journey.livingIn(scene.id).some(({ id, wants }) => wants !== 0 && !journey.traded[id]);
    return { ...square, scene, hasTrader, ways: waysOutOf(scene, journey) };
  }
}

export function waysOutOf(scene: Scene, journey: Journey): Way[] {
  return scene.exits.map(({ direction, to }) => {
    if (journey.guardOf(scene, direction)) return { direction, state: 'guarded' };
    if (journey.isLockedOut(scene, direction)) return { direction, state: 'locked' };
    return { direction, state: journey.found[to] ? 'walked' : 'unexplored' };
  });
}

/** For each scene, the scenes that lead into it and the step back to them, which a one-way path lacks. */
function entrancesOf(scenes: readonly Scene[]): Map<number, { id: number; step: Vector }[]> {
  const entrances = new Map<number, { id: number; step: Vector }[]>(scenes.map(({ id }) => [id, []]));
  for (const { id, exits } of scenes) {
    for (const { direction, to } of exits) {
      entrances.get(to)?.push({ id, step: { x: -STEPS[direction].x, y: -STEPS[direction].y } });
    }
  }
  return entrances;
}

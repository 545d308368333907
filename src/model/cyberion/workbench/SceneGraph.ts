import type { Size, Vector } from '../../core/geometry';
import type { Immutable } from '../../core/ReadOnly';
import type { Scenery } from '../Appearances';
import type { Direction } from '../compass';
import { Journey } from '../Journey';
import { Prospects } from '../planning/Prospects';
import type { Adventure } from '../story/Adventure';
import { CUES } from '../story/cues';
import type { Scene } from '../story/Scene';
import { layOutScenes } from './layOutScenes';

/** A way from one scene to another, as it is when the story begins. */
export interface Link {
  readonly to: Scene;
  /** Null for a line's `Go`. */
  readonly direction: Direction | null;
  /** No exit leads back. */
  readonly isOneWay: boolean;
  /** Such as "needs Mill Key". */
  readonly lock: string | null;
  /** The name of whoever stands in the way. */
  readonly guard: string | null;
}

export interface SceneNode {
  readonly scene: Scene;
  readonly square: Vector;
  readonly scenery: Scenery;
  readonly links: readonly Link[];
  /** No play can come here. One that is not cut off may still be out of reach: only the checker can tell. */
  readonly isCutOff: boolean;
  readonly creatures: readonly string[];
  readonly objects: readonly string[];
}

/** All of an adventure's scenes and the ways between them, for its author to look at. */
export class SceneGraph implements Immutable {
  readonly immutable = true;
  readonly size: Size;
  /** In order of id. */
  readonly nodes: readonly SceneNode[];
  private readonly byId: ReadonlyMap<number, SceneNode>;

  constructor(readonly adventure: Adventure) {
    const jumps = jumpsOf(adventure);
    const { squares, width, height } = layOutScenes(adventure, (from) => jumps.get(from)?.keys() ?? []);
    const journey = new Journey(adventure);
    const prospects = new Prospects(adventure);
    this.size = { width, height };
    this.nodes = adventure.scenes.map((scene) => ({
      scene,
      square: squares.get(scene.id) ?? { x: 0, y: 0 },
      scenery: journey.appearances.ofScene(scene),
      links: [...exitsOf(scene, journey), ...(jumps.get(scene.id)?.values() ?? [])],
      isCutOff: !prospects.mayReach(scene.id),
      creatures: adventure.creaturesIn(scene.id).map(({ name }) => name),
      objects: [...adventure.fixturesIn(scene.id), ...adventure.itemsStartingIn(scene.id)].map(
        ({ name }) => name,
      ),
    }));
    this.byId = new Map(this.nodes.map((node) => [node.scene.id, node]));
  }

  /** The first scene's, if there is no such scene. */
  nodeOf(id: number): SceneNode {
    return this.byId.get(id) ?? this.nodeOf(this.adventure.start.id);
  }

  nodeAt({ x, y }: Vector): SceneNode | undefined {
    return this.nodes.find(({ square }) => square.x === x && square.y === y);
  }

  /** The nearest that lies that way on the grid, whether or not anything leads to it. */
  neighbourOf({ square: from }: SceneNode, step: Vector): SceneNode | undefined {
    let nearest: SceneNode | undefined;
    let lowestCost = Infinity;
    for (const node of this.nodes) {
      const [x, y] = [node.square.x - from.x, node.square.y - from.y];
      const ahead = x * step.x + y * step.y;
      const cost = ahead + 2 * Math.abs(x * step.y - y * step.x);
      if (ahead > 0 && cost < lowestCost) [nearest, lowestCost] = [node, cost];
    }
    return nearest;
  }
}

function exitsOf(scene: Scene, journey: Journey): Link[] {
  const { adventure } = journey;
  return scene.exits.map(({ direction, to }) => {
    const key = journey.closedLockOf(scene, direction)?.key;
    const byLine =
      adventure.script.linesFor(CUES.lock(scene.id, direction)).length > 0 ? 'locked by a line' : null;
    return {
      to: adventure.scene(to),
      direction,
      isOneWay: !adventure.scene(to).exits.some((exit) => exit.to === scene.id),
      lock: key === undefined ? byLine : `needs ${adventure.item(key).name}`,
      guard: journey.guardOf(scene, direction)?.name ?? null,
    };
  });
}

/** By the scene that they leave, and then the one that they lead to. A line that can be said anywhere has none. */
function jumpsOf(adventure: Adventure): Map<number, Map<number, Link>> {
  const { lines } = adventure.script;
  const askedIn = new Map(
    lines.filter(({ scene }) => scene !== null).map(({ asks, scene }) => [asks, scene]),
  );
  const jumps = new Map<number, Map<number, Link>>();
  for (const { scene, answers, goesTo } of lines) {
    const from = scene ?? (answers === '' ? null : (askedIn.get(answers) ?? null));
    if (from === null || goesTo === null) continue;
    const link = { to: adventure.scene(goesTo), direction: null, isOneWay: true, lock: null, guard: null };
    jumps.set(from, (jumps.get(from) ?? new Map<number, Link>()).set(goesTo, link));
  }
  return jumps;
}

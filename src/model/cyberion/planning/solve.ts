import type { Scene } from '../story/Scene';
import { LIMITS } from '../tuning';
import { OutOfSteps } from './Budget';
import { errandsOf, type Errand, type Trail } from './Errand';
import type { Move } from './Moves';
import type { Planner, Position } from './Planner';

export interface Solution {
  /** The errands that lead to each ending that was found, by its scene, in the order of finding. */
  readonly endings: ReadonlyMap<Scene, () => Errand[]>;
  /** False if the search had to stop, so that there may be a way to others. */
  readonly isComplete: boolean;
}

/**
 * How often each pass may take any but the most promising option. Endings mostly hang on a choice or two, which
 * a plain depth-first search would reach only after trying every order of all the later ones.
 */
const DETOURS_BY_PASS = [0, 1, 2, Infinity];

/** So a way that spares a friend is found first, even if it is not the most promising. */
const DETOURS_FOR_A_FRIEND = 2;

interface Branch {
  readonly position: Position;
  readonly options: readonly Move[];
  readonly detours: number;
  next: number;
}

/** Searches for the endings, until `isEnough` or until there is nothing more to try. */
export function solve(planner: Planner, isEnough: (found: readonly Scene[]) => boolean): Solution {
  const search = new Search(planner, isEnough);
  const isComplete = search.run();
  const endings = [...search.trails].map(([scene, trail]) => [scene, () => errandsOf(trail)] as const);
  return { endings: new Map(endings), isComplete };
}

class Search {
  readonly trails = new Map<Scene, Trail | null>();
  private isSatisfied: boolean;

  constructor(
    private readonly planner: Planner,
    private readonly isEnough: (found: readonly Scene[]) => boolean,
  ) {
    this.isSatisfied = isEnough([]);
  }

  run(): boolean {
    const start = this.planner.position;
    try {
      return DETOURS_BY_PASS.some((detours) => this.pass(start, detours));
    } catch (error) {
      if (error instanceof OutOfSteps) return false;
      throw error;
    }
  }

  /** Whether it has settled the matter. */
  private pass(start: Position, allowed: number): boolean {
    const { planner } = this;
    const branches: Branch[] = [];
    const detoursLeftAt = new Map<string, number>();
    let isWhole = true;

    const branchOut = (detours: number): void => {
      if (this.noteEnding()) return;
      const { key, options } = planner.settle();
      if ((detoursLeftAt.get(key) ?? -1) >= detours) return;
      detoursLeftAt.set(key, detours);
      const { position } = planner;
      branches.push({ position, options: this.takeEndings(position, options), detours, next: 0 });
    };

    if (this.isSatisfied) return true;
    planner.returnTo(start);
    branchOut(allowed);
    for (let branch = branches.at(-1); branch !== undefined && !this.isSatisfied; branch = branches.at(-1)) {
      const move = branch.options[branch.next++];
      const detours = branch.detours - detoursFor(move, branch.next === 1);
      if (move === undefined) {
        branches.pop();
      } else if (detours < 0) {
        isWhole = false;
      } else {
        if (detoursLeftAt.size > LIMITS.oneWayChoices) throw new OutOfSteps();
        planner.returnTo(branch.position);
        planner.play(move);
        branchOut(detours);
      }
    }
    return this.isSatisfied || isWhole;
  }

  /** Notes each new ending that is one move away, and gives the other moves. */
  private takeEndings(position: Position, options: readonly Move[]): Move[] {
    const { planner } = this;
    return options.filter((move) => {
      const scene = planner.destinationOf(move)?.scene;
      if (scene === undefined || scene.ending === '') return true;
      if (this.trails.has(scene)) return false;
      planner.play(move);
      this.noteEnding();
      planner.returnTo(position);
      return false;
    });
  }

  /** Whether the hero stands in one. */
  private noteEnding(): boolean {
    const { here, trail } = this.planner.position;
    if (here.scene.ending === '') return false;
    this.trails.set(here.scene, trail);
    this.isSatisfied ||= this.isEnough([...this.trails.keys()]);
    return true;
  }
}

function detoursFor(move: Move | undefined, isFirst: boolean): number {
  return move?.foe?.creature.isHostile === false ? DETOURS_FOR_A_FRIEND : Number(!isFirst);
}

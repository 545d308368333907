// Gives every scene a square of its own on a grid, as near as can be to where its exits say that it lies.
import { add, ZERO, type Size, type Vector } from '../../core/geometry';
import { STEPS } from '../compass';
import type { Adventure } from '../story/Adventure';
import { entrancesOf } from '../story/entrancesOf';

/** Where a scene is tried if its own square is taken, as happens when a story's geography folds over itself. */
const DETOURS = [-2, -1, 0, 1, 2]
  .flatMap((y, _, range) => range.map((x) => ({ x, y })))
  .sort((a, b) => a.x * a.x + a.y * a.y - b.x * b.x - b.y * b.y);

/** Islands are set side by side up to this many squares, or the width of the widest. */
const ROW_WIDTH = 8;

export interface Layout extends Size {
  /** By the scene's id. The least of each coordinate is 0. */
  readonly squares: ReadonlyMap<number, Vector>;
}

/** The scenes that lines lead to from this one. */
type Jumps = (from: number) => Iterable<number>;

export function layOutScenes(adventure: Adventure, jumpsFrom: Jumps): Layout {
  const islands = islandsOf(adventure, jumpsFrom);
  const rowWidth = Math.max(
    ROW_WIDTH,
    Math.ceil(Math.sqrt(islands.length)),
    ...islands.map(({ width }) => width),
  );
  const squares = new Map<number, Vector>();
  const whole = { width: 0, height: 0 };
  let corner = { x: 0, y: 0 };
  for (const island of islands) {
    if (corner.x + island.width > rowWidth) corner = { x: 0, y: whole.height };
    for (const [id, square] of island.squares) squares.set(id, add(corner, square));
    corner = { ...corner, x: corner.x + island.width };
    whole.width = Math.max(whole.width, corner.x);
    whole.height = Math.max(whole.height, corner.y + island.height);
  }
  return { ...whole, squares };
}

/** Each set of scenes that exits join, starting with the first scene's. */
function islandsOf(adventure: Adventure, jumpsFrom: Jumps): Layout[] {
  const entrances = entrancesOf(adventure.scenes);
  const placed = new Set<number>();

  const islandAround = (first: number): Layout => {
    const squares = new Map<number, Vector>();
    const taken = new Set<string>();
    const place = (id: number, wanted: Vector): void => {
      const free = placed.has(id)
        ? undefined
        : DETOURS.map((detour) => add(wanted, detour)).find(({ x, y }) => !taken.has(`${x} ${y}`));
      if (free === undefined) return;
      squares.set(id, free);
      taken.add(`${free.x} ${free.y}`);
      placed.add(id);
    };
    place(first, ZERO);
    // A map goes on to whatever is added to it while it is being walked.
    for (const [from, square] of squares) {
      for (const { direction, to } of adventure.scene(from).exits) place(to, add(square, STEPS[direction]));
      for (const { id, step } of entrances.get(from) ?? []) place(id, add(square, step));
    }
    // One that only a line leads to, as an ending often is, takes what room is left beside that line's scene.
    const isAlone = (id: number): boolean =>
      adventure.scene(id).exits.length === 0 && entrances.get(id)?.length === 0;
    for (const [from, square] of squares)
      for (const id of jumpsFrom(from)) if (isAlone(id)) place(id, square);
    return fromCorner(squares);
  };
  return adventure.scenes.flatMap(({ id }) => (placed.has(id) ? [] : [islandAround(id)]));
}

function fromCorner(squares: ReadonlyMap<number, Vector>): Layout {
  const xs = [...squares.values()].map(({ x }) => x);
  const ys = [...squares.values()].map(({ y }) => y);
  const shift = { x: -Math.min(...xs), y: -Math.min(...ys) };
  return {
    width: Math.max(...xs) + shift.x + 1,
    height: Math.max(...ys) + shift.y + 1,
    squares: new Map([...squares].map(([id, square]) => [id, add(square, shift)])),
  };
}

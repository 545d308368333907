import type { Immutable } from '../../core/ReadOnly';
import { DIRECTIONS, type Direction } from '../map/Direction';
import type { TileMap } from '../map/TileMap';
import { CODE, OFFSETS } from '../tuning';
import { isGrass } from './ground';
import { CONES, LOG, type Cone } from './tuning';

export interface Eye {
  readonly cell: number;
  readonly facing: Direction;
  readonly cone: Cone;
}

/** The cells that moving walls stand in. */
export type Screens = ReadonlySet<number>;

export const NO_SCREENS: Screens = new Set();

const CONE_NAMES = Object.keys(CONES);
const MOST_VIEWS_KEPT = 8192;

/** Who can see, or hear, which cell. The rules and the picture both ask here, so they cannot disagree. */
export class Sight implements Immutable {
  readonly immutable = true;
  private readonly views = new Map<number, readonly number[]>();

  constructor(private readonly map: TileMap) {}

  /** Whether she would be seen in this cell. Tall grass hides her from all but someone who is right in front of it. */
  sees({ cell: from, facing, cone }: Eye, cell: number, screens = NO_SCREENS): boolean {
    const { map } = this;
    const { cells, spread } = CONES[cone];
    const squaredDistance = map.squaredDistance(from, cell);
    if (squaredDistance > cells * cells) return false;

    const across = (cell % map.width) - (from % map.width);
    const down = Math.floor(cell / map.width) - Math.floor(from / map.width);
    const way = OFFSETS[facing];
    const ahead = across * way.x + down * way.y;
    const aside = Math.abs(across * way.y + down * way.x);
    if (ahead < 1 || 6 * aside > spread * ahead + 2) return false;
    if (this.blocks(cell, NO_SCREENS) || (isGrass(map, cell) && squaredDistance > 1)) return false;
    return this.isClear(from, across, down, screens);
  }

  /** Every cell for which `sees` is true. */
  cellsSeenBy(eye: Eye, screens = NO_SCREENS): readonly number[] {
    const key =
      (eye.cell * 4 + DIRECTIONS.indexOf(eye.facing)) * CONE_NAMES.length + CONE_NAMES.indexOf(eye.cone);
    let view = this.views.get(key);
    if (view === undefined) {
      if (this.views.size === MOST_VIEWS_KEPT) this.views.clear();
      view = this.cellsAhead(eye).filter((cell) => this.sees(eye, cell));
      this.views.set(key, view);
    }
    return screens.size === 0 ? view : view.filter((cell) => this.sees(eye, cell, screens));
  }

  /** Whether her steps in this cell would be heard from so many cells away. Walls stop no sound, and grass makes none. */
  hears(from: number, earCells: number, cell: number): boolean {
    const { map } = this;
    return (
      earCells > 0 &&
      map.squaredDistance(from, cell) <= earCells * earCells &&
      !map.isWall(cell) &&
      !isGrass(map, cell)
    );
  }

  /** Every cell for which `hears` is true. */
  cellsHeardFrom(from: number, earCells: number): number[] {
    return this.map.cellsWithin(from, earCells).filter((cell) => this.hears(from, earCells, cell));
  }

  /** The cells straight ahead, up to a wall or the map's edge. Water is no obstacle to an eye, or to what is thrown. */
  lineFrom(from: number, direction: Direction, most: number): number[] {
    const { map } = this;
    const way = OFFSETS[direction];
    const start = map.positionOf(from);
    const line: number[] = [];
    for (let step = 1; step <= most; step++) {
      const cell = map.cellAt(start.x + way.x * step, start.y + way.y * step);
      if (cell === null || this.blocks(cell, NO_SCREENS)) break;
      line.push(cell);
    }
    return line;
  }

  /** Where a log would come down: the last floor in reach, over any water. Null with her nose to a wall. */
  landingFrom(cell: number, facing: Direction): number | null {
    return this.lineFrom(cell, facing, LOG.throwCells).findLast((each) => !this.map.isWall(each)) ?? null;
  }

  private cellsAhead({ cell, facing, cone }: Eye): number[] {
    const { x, y } = this.map.positionOf(cell);
    const way = OFFSETS[facing];
    const cells: number[] = [];
    for (let ahead = 1; ahead <= CONES[cone].cells; ahead++) {
      for (let aside = -ahead; aside <= ahead; aside++) {
        const other = this.map.cellAt(x + way.x * ahead + way.y * aside, y + way.y * ahead + way.x * aside);
        if (other !== null) cells.push(other);
      }
    }
    return cells;
  }

  /** Along the line between two cells' middles. Where it runs exactly between two cells, either blocks it. */
  private isClear(from: number, across: number, down: number, screens: Screens): boolean {
    const { width } = this.map;
    const steps = Math.max(Math.abs(across), Math.abs(down));
    for (let step = 1; step < steps; step++) {
      const x = (across * step) / steps;
      const y = (down * step) / steps;
      if (this.blocks(from + Math.round(y) * width + Math.round(x), screens)) return false;
      if (this.blocks(from - Math.round(-y) * width - Math.round(-x), screens)) return false;
    }
    return true;
  }

  private blocks(cell: number, screens: Screens): boolean {
    return (this.map.isWall(cell) && this.map.codeAt(cell) !== CODE.moat) || screens.has(cell);
  }
}

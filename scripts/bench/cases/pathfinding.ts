import { pathToFileURL } from 'node:url';
import { Random } from '../../../src/model/core/Random';
import { Pathfinder } from '../../../src/model/ninja/map/Pathfinder';
import { TileMap } from '../../../src/model/ninja/map/TileMap';
import { CODE } from '../../../src/model/ninja/tuning';
import { installPeer } from '../installPeer';
import { percentile } from '../timing';
import type { Row } from '../Row';

const SIDE = 256;
const SEARCHES = 40;
const ROUNDS = 3;

interface PeerGrid {
  clone(): PeerGrid;
}

interface Peer {
  Grid: new (matrix: number[][]) => PeerGrid;
  AStarFinder: new () => {
    findPath(x0: number, y0: number, x1: number, y1: number, grid: PeerGrid): unknown[];
  };
}

const GRIDS: Readonly<Record<string, (x: number, y: number, random: Random) => boolean>> = {
  'a tenth walls': (_x, _y, random) => random.chance(0.1),
  'three tenths walls': (_x, _y, random) => random.chance(0.3),
  switchbacks: (x, y) => y % 8 === 7 && (y % 16 === 7 ? x > 3 : x < SIDE - 4),
};

export async function measure(): Promise<Row[]> {
  const { default: peer }: { default: Peer } = await import(
    pathToFileURL(installPeer('pathfinding', '0.4.18')).href
  );
  return Object.entries(GRIDS).map(([name, isWall]) => {
    const random = new Random(1);
    const matrix = Array.from({ length: SIDE }, (_, y) =>
      Array.from({ length: SIDE }, (_, x) => Number(isWall(x, y, random))),
    );
    const rounds = Array.from({ length: ROUNDS }, () => race(peer, matrix));
    const ours = percentile(
      rounds.map((round) => round.ours),
      50,
    );
    const theirs = percentile(
      rounds.map((round) => round.theirs),
      50,
    );
    return {
      what: `A* against pathfinding, ${SIDE}x${SIDE}, ${name}`,
      measured: theirs / ours,
      unit: 'x',
      reference: `${ours.toFixed(2)} ms against ${theirs.toFixed(2)} ms a path`,
      target: { atLeast: 3 },
    };
  });
}

/** Each search has a goal of its own, so ours shares nothing. The copy of the grid that theirs needs is not timed. */
function race(peer: Peer, matrix: number[][]): { ours: number; theirs: number } {
  const codes = Int8Array.from(matrix.flat(), (wall) => (wall === 1 ? CODE.stone : CODE.floor));
  const map = new TileMap({ width: SIDE, height: SIDE, codes });
  const paths = new Pathfinder(map);
  const grid = new peer.Grid(matrix);
  const finder = new peer.AStarFinder();
  const random = new Random(2);
  const total = { ours: 0, theirs: 0 };

  for (let searches = 0; searches < SEARCHES;) {
    const start = random.integer(0, codes.length - 1);
    const goal = random.integer(0, codes.length - 1);
    if (!map.connects(start, goal)) continue;
    const from = map.positionOf(start);
    const to = map.positionOf(goal);
    const copy = grid.clone();

    const began = performance.now();
    const ours = paths.pathBetween(start, goal);
    const between = performance.now();
    const theirs = finder.findPath(from.x, from.y, to.x, to.y, copy);
    total.ours += (between - began) / SEARCHES;
    total.theirs += (performance.now() - between) / SEARCHES;
    if (ours.length !== theirs.length)
      throw new Error(`The paths differ: ${ours.length} cells and ${theirs.length}.`);
    searches++;
  }
  return total;
}

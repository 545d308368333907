import { lerp } from '../../core/geometry';
import { Random } from '../../core/Random';
import { CODE, ENDLESS, OFFSETS } from '../tuning';
import { cellsWith, type Grid, type MapDraft } from './MapDraft';
import { Pathfinder } from './Pathfinder';
import { SEASONS } from './settings';
import { TileMap } from './TileMap';

const HINTS = [
  'No end to these mazes, and no dead ends in them. Keep a loop between you and Yoru.',
  'A copy runs straight away from you. Come at it so that it runs into a corner.',
  'Gather the trackers behind you, and the rest of the maze is yours.',
  'Three stars win back a lost life. Dash down every long lane.',
];

/** The maze of this number in an endless run. All its floor is joined up, and no lane is a dead end. */
export function generateMaze(seed: number, number: number): MapDraft {
  const random = new Random(seed + Math.imul(number, 0x9e37_79b1));
  const progress = Math.min(1, (number - 1) / (ENDLESS.rampMazes - 1));
  const ramped = ([first, last]: readonly [number, number]): number =>
    Math.round(lerp(first, last, progress));

  const maze = new Maze(ramped(ENDLESS.roomsAcross), ramped(ENDLESS.roomsDown), random);
  const player = random.pick(maze.rooms);
  const paths = new Pathfinder(new TileMap(maze));
  const far = maze.rooms.filter((room) => (paths.stepsBetween(room, player) ?? 0) >= ENDLESS.headStartCells);
  const places = random.shuffled(far);
  const put = (code: number, count: number): void => {
    for (const cell of places.splice(0, count)) maze.codes[cell] = code;
  };

  maze.codes[player] = CODE.player;
  put(CODE.target, ramped(ENDLESS.targets));
  put(CODE.smokeBomb, Math.floor(maze.rooms.length / ENDLESS.roomsPerSmokeBomb));
  put(CODE.monsterSpawn, Number(number >= ENDLESS.firstMazeWithSpawnPoint));
  put(CODE.monster, Math.min(ENDLESS.mostMonsters, Math.ceil(number * ENDLESS.monstersPerMaze)));
  for (const cell of cellsWith(maze, CODE.floor)) {
    if (random.chance(ENDLESS.decorationOdds)) maze.codes[cell] = random.integer(0, ENDLESS.lastDecoration);
  }

  const settings = [
    `name: Maze ${number}`,
    `hint: ${HINTS[(number - 1) % HINTS.length]}`,
    `season: ${SEASONS[(number - 1) % SEASONS.length]}`,
    `target-ticks: ${ramped(ENDLESS.targetTicks)}`,
    `monster-ticks: ${ramped(ENDLESS.monsterTicks)}`,
    'spawn-count: 2',
    'spawn-every: 15',
  ];
  const { width, height, codes } = maze;
  return { width, height, codes, comments: settings.map((text) => ({ text, row: 0 })) };
}

/** Rooms lie at odd columns and rows, with a door or a wall between each two. */
class Maze implements Grid {
  readonly width: number;
  readonly height: number;
  readonly codes: Int8Array;
  readonly rooms: number[] = [];

  constructor(
    across: number,
    down: number,
    private readonly random: Random,
  ) {
    this.width = across * 2 + 1;
    this.height = down * 2 + 1;
    this.codes = new Int8Array(this.width * this.height).fill(CODE.stone);
    this.carve();
    this.addLoops();
    this.dressIslands();
  }

  private carve(): void {
    const trail = [this.width + 1];
    for (let room = trail.at(-1); room !== undefined; room = trail.at(-1)) {
      const here = room;
      if (this.codes[here] !== CODE.floor) this.rooms.push(here);
      this.codes[here] = CODE.floor;
      const untried = this.doorsOf(here).filter((door) => this.codes[2 * door - here] !== CODE.floor);
      if (untried.length === 0) {
        trail.pop();
      } else {
        const door = this.random.pick(untried);
        this.codes[door] = CODE.floor;
        trail.push(2 * door - here);
      }
    }
  }

  private addLoops(): void {
    for (const room of this.rooms) {
      const doors = this.doorsOf(room);
      const shut = doors.filter((door) => this.codes[door] !== CODE.floor);
      const isDeadEnd = doors.length - shut.length === 1;
      if (shut.length > 0 && (isDeadEnd || this.random.chance(ENDLESS.loopOdds))) {
        this.codes[this.random.pick(shut)] = CODE.floor;
      }
    }
  }

  /** Each run of wall that stands clear of the border becomes a hedge, a house or a moat. */
  private dressIslands(): void {
    const { width, height, codes } = this;
    const walls = new TileMap({
      width,
      height,
      codes: codes.map((code) => (code < 0 ? CODE.stone : CODE.floor)),
    });
    let undressed = cellsWith(this, CODE.stone).filter((cell) => !walls.connects(cell, 0));
    for (let first = undressed[0]; first !== undefined; first = undressed[0]) {
      const code = this.random.pick([CODE.hedge, CODE.hedge, CODE.house, CODE.moat]);
      for (const cell of undressed) if (walls.connects(cell, first)) codes[cell] = code;
      undressed = undressed.filter((cell) => codes[cell] === CODE.stone);
    }
  }

  private doorsOf(room: number): number[] {
    const x = room % this.width;
    const y = Math.floor(room / this.width);
    const isInside = (at: number, size: number): boolean => at > 0 && at < size - 1;
    return Object.values(OFFSETS)
      .filter((way) => isInside(x + way.x, this.width) && isInside(y + way.y, this.height))
      .map((way) => room + way.y * this.width + way.x);
  }
}

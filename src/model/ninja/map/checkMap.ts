import { MONSTER_CODES, NIGHT_CODE, TARGET_CODES } from '../stealth/tuning';
import { CODE, LIMITS, PLAYER } from '../tuning';
import type { Direction } from './Direction';
import type { Finding } from './Finding';
import { cellsWith, type Grid, type MapDraft } from './MapDraft';
import { readSettings, type MapSettings } from './settings';
import { TileMap } from './TileMap';

/** The first case of each thing that is wrong with a map, errors first. The reader and the editor both ask. */
export function checkMap(draft: MapDraft): Finding[] {
  const { settings, findings } = readSettings(draft.comments);
  const all = [...findings, ...checkCells(draft, settings), ...checkSpeeds(settings)];
  return all.sort((a, b) => Number(a.severity === 'warning') - Number(b.severity === 'warning'));
}

function checkCells(grid: Grid, settings: MapSettings): Finding[] {
  const findings: Finding[] = [];
  const lacks = (cause: string, advice: string): void =>
    void findings.push({ severity: 'error', cause, advice });
  const blame = (cell: number | undefined, cause: string, severity: Finding['severity'] = 'error'): void => {
    if (cell !== undefined) findings.push({ severity, cause, cell });
  };
  const [player, secondPlayer] = cellsWith(grid, CODE.player);
  const targets = cellsWith(grid, ...TARGET_CODES, CODE.targetSpawn, NIGHT_CODE.duellist);
  const fixtures = cellsWith(grid, ...FIXTURES);

  if (player === undefined) lacks('the map has no player.', `Put one ${CODE.player} in it.`);
  if (secondPlayer !== undefined) {
    const advice = `A map has exactly one ${CODE.player}.`;
    findings.push({ severity: 'error', cause: 'this is a second player.', advice, cell: secondPlayer });
  }
  if (targets.length === 0) lacks('the map has no target.', `Put at least one ${CODE.target} in it.`);
  blame(
    firstCharacterTooMany(grid, settings),
    `there are too many monsters and targets. The limit is ${LIMITS.characters}.`,
  );
  blame(
    fixtures[LIMITS.fixtures],
    `there are too many moving walls, spawn points and smoke bombs. The limit is ${LIMITS.fixtures}.`,
  );
  blame(
    cellsWith(grid, NIGHT_CODE.rival, NIGHT_CODE.duellist)[1],
    'this is a second Yoru. A map has one at most.',
  );
  const [stray] = settings.sight === 'lines' ? [] : cellsWith(grid, ...Object.values(NIGHT_CODE));
  blame(
    stray,
    `"${grid.codes[stray ?? 0]}" is an unknown code on a map without the setting "# sight: lines".`,
  );
  if (player === undefined) return findings;

  const map = withPlugsAsWalls(new TileMap(grid), fixtures.slice(0, LIMITS.fixtures));
  const isSealedOff = (cell: number): boolean => !map.connects(player, cell);
  blame(targets.find(isSealedOff), 'this target cannot be reached by the player.');
  blame(cellsWith(grid, CODE.smokeBomb).find(isSealedOff), 'this smoke bomb cannot be reached.', 'warning');
  return findings;
}

function checkSpeeds({ monsterTicks, targetTicks }: MapSettings): Finding[] {
  const causes = [
    monsterTicks <= targetTicks &&
      'the monsters are as fast as the targets, or faster. Fewer ticks a cell is faster.',
    targetTicks < PLAYER.ticksPerCell &&
      `the targets outrun the player, who takes ${PLAYER.ticksPerCell} ticks a cell.`,
  ];
  return causes.filter((cause) => cause !== false).map((cause) => ({ severity: 'warning', cause }));
}

const FIXTURES = [
  CODE.wallMovingAcross,
  CODE.wallMovingDown,
  CODE.monsterSpawn,
  CODE.targetSpawn,
  CODE.smokeBomb,
  NIGHT_CODE.log,
  NIGHT_CODE.scroll,
];

function firstCharacterTooMany(grid: Grid, { spawnCount }: MapSettings): number | undefined {
  let count = 0;
  return cellsWith(grid, ...MONSTER_CODES, ...TARGET_CODES, CODE.monsterSpawn, CODE.targetSpawn).find(
    (cell) => {
      const code = grid.codes[cell];
      count += code === CODE.monsterSpawn || code === CODE.targetSpawn ? spawnCount : 1;
      return count > LIMITS.characters;
    },
  );
}

function withPlugsAsWalls(map: TileMap, fixtures: readonly number[]): TileMap {
  const plugs = fixtures.flatMap((cell) => plugOf(map, cell) ?? []);
  if (plugs.length === 0) return map;
  const codes = map.codes.slice();
  for (const cell of plugs) codes[cell] = CODE.stone;
  return new TileMap({ width: map.width, height: map.height, codes });
}

/**
 * Nobody gets past a moving wall that cannot move, or whose track has no side opening between its ends.
 * This is the cell at which such a track is as good as walled up.
 */
function plugOf(map: TileMap, wall: number): number | null {
  const code = map.codeAt(wall);
  if (code !== CODE.wallMovingAcross && code !== CODE.wallMovingDown) return null;
  const cellsToward = (direction: Direction): number[] => {
    const cells: number[] = [];
    for (let at = map.neighbour(wall, direction); at !== null; at = map.neighbour(at, direction))
      cells.push(at);
    return cells;
  };
  const [back, on] =
    code === CODE.wallMovingAcross ? (['left', 'right'] as const) : (['up', 'down'] as const);
  const track = [...cellsToward(back).reverse(), wall, ...cellsToward(on)];
  if (track.length === 1) return wall;

  const between = track.slice(1, -1);
  if (between.some((cell) => map.neighbours(cell).length > 2)) return null;
  return between.includes(wall) ? wall : (between.find((cell) => map.codeAt(cell) < CODE.hedge) ?? null);
}

import { Random } from '../../../src/model/core/Random';
import type { MapDraft } from '../../../src/model/ninja/map/MapDraft';
import { TileMap } from '../../../src/model/ninja/map/TileMap';
import { IDLE, type NinjaInput } from '../../../src/model/ninja/NinjaInput';
import type { NinjaWorld } from '../../../src/model/ninja/NinjaWorld';
import { MONSTER_CODES, TARGET_CODES } from '../../../src/model/ninja/stealth/tuning';
import { CODE, DECORATION_COUNT } from '../../../src/model/ninja/tuning';

const HEDGE_ODDS = 0.08;
const LANE = { left: 20, cells: 12 };

/**
 * Scattered hedges, and a wall across the middle whose one gap is at the far end. She starts beside it.
 * The monsters near her on the other side of it must go all the way round.
 */
export function crowdedMap(side: number, characters: number): MapDraft {
  const random = new Random(1);
  const wallRow = side >> 1;
  const codes = Int8Array.from({ length: side * side }, () =>
    random.chance(HEDGE_ODDS)
      ? CODE.hedge
      : random.chance(0.1)
        ? random.integer(0, DECORATION_COUNT - 1)
        : CODE.floor,
  );
  codes.fill(CODE.floor, (wallRow - 1) * side, (wallRow + 2) * side);
  codes.fill(CODE.stone, wallRow * side, (wallRow + 1) * side - 2);
  const player = (wallRow - 1) * side + LANE.left;
  codes[player] = CODE.player;

  const map = new TileMap({ width: side, height: side, codes });
  const scatter = (code: number, count: number, pickCell: () => number): void => {
    for (let placed = 0; placed < count;) {
      const cell = pickCell();
      if (codes[cell] !== CODE.floor || !map.connects(cell, player)) continue;
      codes[cell] = code;
      placed++;
    }
  };
  const near = (firstRow: number, lastRow: number) => (): number =>
    random.integer(firstRow, lastRow) * side + LANE.left + random.integer(-4, LANE.cells);
  const anywhere = (): number => random.integer(0, codes.length - 1);
  const pack = characters / 40;
  scatter(CODE.monster, pack, near(wallRow - 8, wallRow - 2));
  scatter(CODE.monster, 2 * pack, near(wallRow + 1, wallRow + 11));
  scatter(CODE.monster, characters / 2 - 3 * pack, anywhere);
  scatter(CODE.target, characters / 2, anywhere);
  return { width: side, height: side, codes, comments: [] };
}

/** The same with sight lines, and with every kind of tracker and target in turn. */
export function byNight(draft: MapDraft): MapDraft {
  const codes = draft.codes.map((code, cell) => {
    const kinds = code === CODE.monster ? MONSTER_CODES : code === CODE.target ? TARGET_CODES : [code];
    return kinds[cell % kinds.length] ?? code;
  });
  return { ...draft, codes, comments: [{ text: 'sight: lines', row: 0 }] };
}

/** She runs up and down beside the wall, so that every path to her must be found again at each of her steps. */
export function pacing({ village: { player }, currentLevel: { map } }: NinjaWorld): NinjaInput {
  const along = map.positionOf(player.cell).x - LANE.left;
  const move = along <= 0 ? 'right' : along >= LANE.cells ? 'left' : player.facing;
  return { ...IDLE, move, invincible: true };
}

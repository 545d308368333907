import { CODE, MATCH } from '../tuning';
import { cellsWith, type MapDraft } from './MapDraft';
import { TileMap } from './TileMap';

/**
 * The map for two, who would each have only half of its monsters after them. Monsters and their gates get a twin on the
 * free floor beside them, never on the side that is toward the start. Those nearest to the start come first.
 */
export function withMoreMonsters(draft: MapDraft): MapDraft {
  const codes = Int8Array.from(draft.codes);
  const map = new TileMap(draft);
  const start = codes.indexOf(CODE.player);
  const distanceOf = (cell: number): number => map.squaredDistance(cell, start);
  const originals = cellsWith(draft, CODE.monster, CODE.monsterSpawn).sort(
    (a, b) => distanceOf(a) - distanceOf(b),
  );

  for (const cell of originals.slice(
    0,
    Math.min(MATCH.mostTwins, Math.ceil(originals.length * MATCH.twinShare)),
  )) {
    const place = map
      .neighbours(cell)
      .find(
        (next) =>
          codes[next] === map.codeAt(next) &&
          map.codeAt(next) < CODE.hedge &&
          distanceOf(next) > distanceOf(cell),
      );
    if (place !== undefined) codes[place] = map.codeAt(cell);
  }
  return { ...draft, codes };
}

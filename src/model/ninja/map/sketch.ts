import { GROUND, NIGHT_CODE } from '../stealth/tuning';
import { CODE } from '../tuning';
import type { MapDraft } from './MapDraft';

const LEGEND: Readonly<Record<string, number>> = {
  '.': CODE.floor,
  '"': GROUND.grass,
  o: GROUND.stones,
  '~': GROUND.puddle,
  ':': GROUND.sand,
  ',': 0,
  i: 6,
  _: 9,
  '=': 10,
  '%': CODE.hedge,
  '#': CODE.stone,
  H: CODE.house,
  W: CODE.moat,
  P: CODE.player,
  M: CODE.monster,
  T: CODE.target,
  '-': CODE.wallMovingAcross,
  '|': CODE.wallMovingDown,
  m: CODE.monsterSpawn,
  t: CODE.targetSpawn,
  s: CODE.smokeBomb,
  F: NIGHT_CODE.fox,
  O: NIGHT_CODE.ox,
  L: NIGHT_CODE.hare,
  Z: NIGHT_CODE.sleeper,
  D: NIGHT_CODE.drummer,
  d: NIGHT_CODE.log,
  S: NIGHT_CODE.scroll,
  R: NIGHT_CODE.rival,
  Y: NIGHT_CODE.duellist,
};

/** A map that is drawn in code: rows of marks, parted by white space. Flowers, a lantern, paving and planks are `,i_=`. */
export function sketch(picture: string, ...settings: string[]): MapDraft {
  const rows = picture.trim().split(/\s+/);
  return {
    width: rows[0]?.length ?? 0,
    height: rows.length,
    codes: Int8Array.from(rows.join(''), (mark) => LEGEND[mark] ?? CODE.floor),
    comments: settings.map((text) => ({ text, row: 0 })),
  };
}

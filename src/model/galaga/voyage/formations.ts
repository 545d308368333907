// Each sector's formations, which come in turn. A row is the left half; the right half mirrors it.
import type { SwarmKind } from '../fighters/createFighter';
import type { Place, Wave } from '../stages/swarmWaves';
import { FORMATION } from '../tuning';
import type { SectorId } from './sectors';

const KINDS: Readonly<Record<string, SwarmKind>> = {
  b: 'blue',
  r: 'red',
  B: 'boss',
  l: 'lancer',
  m: 'minelayer',
  w: 'warden',
};

const FORMATIONS: Readonly<Record<SectorId, readonly string[]>> = {
  // Ranks, an arrowhead and a pair of wings.
  harbour: [
    '...BB .rrrr .rrrr bbbbb .bbbb',
    'rr.BB brrrr bbrrr .bbbr ..bbb',
    'l.BB. rrrrr brrrb bbb.b bb..b',
  ],
  // Clumps and pillars, with gaps like the rocks'.
  belt: ['rB.rB rr.rr bb.rr bb.bb bb.bb', 'm.B.B rrr.r rrr.r bbb.b bbbbb', 'wB.lB rrrrr b.r.r bbbbb bbb.b'],
  // Raiders' chevrons.
  lane: ['lrB.B brrr. bbrrr .bbrr ..bbb', '..lBB .rrrr rrrbb rbbbb bbbb.', 'wlB.B rrrr. brrrr bbbrr bbbbb'],
  // Rings round an empty dark.
  veil: ['.lBrB rrrrr rbb.. bbbr. bbbbb', 'm.rBB rrrrl rb..r bbbbr bbbbb', 'wrBlB rr.rr rrm.r bbbbb bbbbb'],
  // Lattices, in which each has a neighbour to merge with.
  reef: ['rlBrB brbrb rbrbr brbrb .b.b.', 'mBrBl rrbbr bbrrb rrbbr bb..b', 'wrBmB rbrbr brbrb rbrbr bbbbb'],
  // Crowns and rays.
  corona: ['l.B.B rlrrr rrrwr bbbbb bbbbb', 'wlBlB rrrrr brrrm bbbrr b.bbb', 'wlBmB lrrrw rrrrr bbbbb bbbbb'],
  // Funnels.
  maelstrom: [
    'wlBrB rrrrl brrrr bbbrr .bbbb',
    'mwBlB rrrrr rrrrl bbbbr bbbbb',
    'wmBlB lrrrr rrrwr bbbrr bbbbb',
  ],
  // Honeycomb, and the royal guard.
  nest: [
    'wlBrB rrlrr brrbr bbbbb b.bb.',
    'lwBmB rrrrl rbrbr brbrb bbbbb',
    'wlBwB mrlrr rrrrr bbrbb bbbbb',
    'wlBBB lwrlr rrmrw rrrrr bbbbb',
  ],
};

const ROWS = [1, 2, 3, 4, 5] as const;
const WAVE_SIZE = 8;

/** The waves that fill one of a sector's formations, from the middle outward. */
export function formationWaves(sector: SectorId, index: number): Wave[] {
  const formations = FORMATIONS[sector];
  const rows = formations[index % formations.length]?.split(' ') ?? [];
  const places: Place[] = [];
  for (let column = FORMATION.columns / 2 - 1; column >= 0; column--) {
    for (const row of ROWS) {
      const kind = KINDS[rows[row - 1]?.[column] ?? ''];
      if (kind !== undefined) places.push([kind, row, column], [kind, row, FORMATION.columns - 1 - column]);
    }
  }
  return Array.from({ length: Math.ceil(places.length / WAVE_SIZE) }, (_, wave) => ({
    from: wave % 3 === 0 ? 'top' : 'side',
    places: places.slice(wave * WAVE_SIZE, (wave + 1) * WAVE_SIZE),
  }));
}

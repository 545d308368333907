import type { Size } from '../../../model/core/geometry';
import type { Scenery } from '../../../model/taxi/kinds';
import { PALETTE } from '../../core/palette';
import type { Brush, Prop } from './Brush';
import { girders, girdersOnLeft } from './bridgeLots';
import { containers, court, garden, grove, pond, quay } from './openLots';
import { cinema, shop, square, townhouses, warehouse } from './townLots';

type LotPainter = (brush: Brush) => void;

export interface District {
  readonly name: string;
  /** The lots on each side, which take turns. */
  readonly left: readonly LotPainter[];
  readonly right: readonly LotPainter[];
  readonly paving: { readonly colour: string; readonly stone: Size };
  readonly lamp: { readonly prop: Prop; readonly light: string };
  readonly furniture: readonly [Prop, ...Prop[]];
  /** A shift's three lanes, if absent. */
  readonly road?: Roadway;
}

export interface Roadway {
  readonly name: string;
  readonly asphalt: string;
  /** On the screen. */
  readonly lanesX: readonly number[];
  /** Adds what is its own to a block, over the lines and the lamps. */
  readonly dress?: LotPainter;
}

const DOWNTOWN = [shop, shop, shop, cinema, shop, shop, shop, shop, shop, court, shop, shop];
const OLD_TOWN = [townhouses, townhouses, townhouses, square];
const PARK = [grove, pond, grove, garden, grove];

const TOUR: readonly [District, ...District[]] = [
  {
    name: 'downtown',
    left: DOWNTOWN,
    right: DOWNTOWN,
    paving: { colour: PALETTE.dusk, stone: { width: 10, height: 8 } },
    lamp: { prop: 'lamp', light: PALETTE.gold },
    furniture: ['hydrant', 'bin', 'bush'],
  },
  {
    name: 'oldTown',
    left: OLD_TOWN,
    right: OLD_TOWN,
    paving: { colour: PALETTE.umber, stone: { width: 6, height: 4 } },
    lamp: { prop: 'lantern', light: PALETTE.orange },
    furniture: ['bush', 'barrel', 'cat'],
  },
  {
    name: 'park',
    left: PARK,
    right: PARK,
    paving: { colour: PALETTE.dusk, stone: { width: 8, height: 4 } },
    lamp: { prop: 'lantern', light: PALETTE.cream },
    furniture: ['bush', 'bush', 'bin'],
  },
  {
    name: 'harbour',
    left: [warehouse, containers],
    right: [quay],
    paving: { colour: PALETTE.dusk, stone: { width: 20, height: 16 } },
    lamp: { prop: 'lamp', light: PALETTE.teal },
    furniture: ['barrel', 'crate'],
  },
  {
    name: 'bridge',
    left: [girdersOnLeft],
    right: [girders],
    paving: { colour: PALETTE.navy, stone: { width: 40, height: 4 } },
    lamp: { prop: 'lamp', light: PALETTE.cyan },
    furniture: ['hydrant', 'bin'],
  },
];

const BLOCKS_IN_TOUR_DISTRICT = 32;

export function districtNamed(name: Exclude<Scenery, 'tour'>): District {
  return districtAt(name, 0);
}

export function districtsOf(scenery: Scenery): District[] {
  return TOUR.filter(({ name }) => scenery === 'tour' || name === scenery);
}

/** Blocks count up the road from the start. */
export function districtAt(scenery: Scenery, block: number): District {
  const toured = Math.floor(Math.max(0, block) / BLOCKS_IN_TOUR_DISTRICT) % TOUR.length;
  return TOUR.find(({ name }) => name === scenery) ?? TOUR[toured] ?? TOUR[0];
}

import type { Vector } from '../../../model/core/geometry';
import { SEATS } from '../../../model/core/seats';
import { FIELD } from '../../../model/zombie/tuning';
import { SCORES, seatVitals, TEAM_SCORES, VITALS, type ScoresDesign, type VitalsDesign } from './corners';
import { RACK, seatRack, type RackDesign } from './rack';
import { RADAR_SIZE } from './Radar';

/** Where the display puts things. Its lists go by seat. */
export interface HudLayout {
  readonly scores: ScoresDesign;
  readonly vitals: readonly VitalsDesign[];
  readonly racks: readonly RackDesign[];
  readonly shopSigns: readonly { readonly x: number; readonly align: 'left' | 'right' }[];
  readonly radarCorner: Vector;
}

const RADAR_TOP = FIELD.height - RADAR_SIZE.height - 4;
const SIGN_INDENT_PX = 84;

export const FOR_ONE: HudLayout = {
  scores: SCORES,
  vitals: [VITALS],
  racks: [RACK],
  shopSigns: [{ x: 4, align: 'left' }],
  radarCorner: { x: FIELD.width - RADAR_SIZE.width - 4, y: RADAR_TOP },
};

/** Each has a side, and what they share lies between. */
export const FOR_TWO: HudLayout = {
  scores: TEAM_SCORES,
  vitals: SEATS.map(seatVitals),
  racks: SEATS.map(seatRack),
  shopSigns: [
    { x: SIGN_INDENT_PX, align: 'left' },
    { x: FIELD.width - SIGN_INDENT_PX, align: 'right' },
  ],
  radarCorner: { x: (FIELD.width - RADAR_SIZE.width) / 2, y: RADAR_TOP },
};

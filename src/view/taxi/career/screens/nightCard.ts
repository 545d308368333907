import type { NightPlan } from '../../../../model/taxi/career/nights';
import { PALETTE } from '../../../core/palette';
import { FONT } from '../../../core/PixelFont';
import { drawCity } from '../../city/drawCity';
import { EDGES } from '../../layout';
import { POSTCARD_SIZE } from '../../posters/posters';
import { trafficSheet } from '../../sheets';
import type { RouteCard } from '../../titleScene';
import { DISTRICTS } from '../scenery/districts';

/** Where the block to the right of the road shows each district well. */
const SCROLL = -240;

export function nightCard(
  { name, district }: Pick<NightPlan, 'name' | 'district'>,
  stars: number,
  isOpen: boolean,
): RouteCard {
  const { width, height } = POSTCARD_SIZE;
  return {
    name,
    postcardKey: `night ${district} ${isOpen}`,
    badges: Array.from({ length: stars }, () => trafficSheet.picture('star')),
    drawPostcard(context) {
      context.translate(-EDGES.rightLots, 0);
      drawCity(context, DISTRICTS[district], SCROLL);
      context.translate(EDGES.rightLots, 0);
      if (isOpen) return;
      context.fillStyle = `${PALETTE.ink}c0`;
      context.fillRect(0, 0, width, height);
      FONT.draw(context, 'LOCKED', width / 2, 44, { colour: PALETTE.silver, align: 'centre' });
    },
  };
}

import { FIELD } from '../../../model/zombie/tuning';
import { withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { Readout } from '../../core/Readout';
import { MODE_LOOKS } from '../modeLooks';
import { placeOf } from '../places';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { GUN_NAMES } from '../names';
import { SCORES, VITALS } from './corners';
import { RACK } from './rack';
import { Radar } from './Radar';

/** The rack fades rather than hide a player who is this near it. */
const RACK_CLEARANCE_PX = 17;

/** All that lies over the arena to tell how the run stands. */
export class Hud {
  private readonly vitals = new Readout(VITALS);
  private readonly scores = new Readout(SCORES);
  private readonly rack = new Readout(RACK);
  private readonly radar = new Radar();

  draw(drawContext: ZombieDrawContext): void {
    const { context, world, options, visible } = drawContext;
    context.strokeStyle = PALETTE.ink;
    context.strokeRect(0.5, 0.5, FIELD.width - 1, FIELD.height - 1);
    this.scores.draw(context, drawContext);
    if (MODE_LOOKS[world.arena.mode.id].hasRadar) this.radar.draw(drawContext);
    if (world.shop.state === 'open') return;

    const isInTheWay = placeOf(world.player, options).y - visible.y > RACK.area.y - RACK_CLEARANCE_PX;
    withOpacity(context, isInTheWay ? 0.4 : 1, () => this.rack.draw(context, drawContext));
    drawShopSign(drawContext);
  }

  /** The hearts and the cash, which stay in front of the shop. */
  drawVitals(drawContext: ZombieDrawContext): void {
    this.vitals.draw(drawContext.context, drawContext);
  }
}

/** It lights up when a new gun comes within reach. */
function drawShopSign({ context, world, options }: ZombieDrawContext): void {
  const gun = world.offers.findLast(({ shelf, refusal }) => shelf === 'guns' && refusal === null)?.gun;
  const key = `[${options.labelFor('shop')}]`;
  const colour = gun ? (world.arena.ticks % 60 < 40 ? PALETTE.lime : PALETTE.white) : PALETTE.silver;
  FONT.draw(context, `${key} ${gun ? `BUY ${GUN_NAMES[gun]}` : 'SHOP'}`, 4, FIELD.height - 12, {
    outline: PALETTE.ink,
    colour,
  });
}

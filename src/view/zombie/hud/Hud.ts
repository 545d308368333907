import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { Customer } from '../../../model/zombie/shop/Customer';
import { FIELD, GUN_NAMES } from '../../../model/zombie/tuning';
import type { ZombieInput } from '../../../model/zombie/ZombieInput';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import type { DrawOptions, Overlay } from '../../GameLook';
import { inset, rect } from '../../widgets/rects';
import { MODE_LOOKS } from '../modeLooks';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { hudOverlay } from './hudOverlay';
import type { HudLayout } from './layouts';
import { Plate } from './Plate';
import { Radar } from './Radar';

interface Sign {
  readonly text: string;
  readonly colour: string;
  readonly area: Rect;
}

/** All that lies over the arena to tell how the run stands. */
export class Hud {
  private readonly scores;
  private readonly vitals;
  private readonly racks;
  private readonly radar: Radar;

  constructor(private readonly layout: HudLayout) {
    this.scores = new Plate(layout.scores);
    this.vitals = layout.vitals.map((design) => new Plate(design));
    this.racks = layout.racks.map((design) => new Plate(design));
    this.radar = new Radar(layout.radarCorner);
  }

  draw(drawContext: ZombieDrawContext): void {
    const { context, world } = drawContext;
    context.strokeStyle = PALETTE.ink;
    context.strokeRect(0.5, 0.5, FIELD.width - 1, FIELD.height - 1);
    this.scores.draw(drawContext);
    if (MODE_LOOKS[world.arena.mode.id].hasRadar) this.radar.draw(drawContext);
    if (world.shop.state === 'open') return;

    for (const rack of this.racks) rack.draw(drawContext);
    for (const customer of world.shop.customers) this.drawShopSign(drawContext, customer);
  }

  /** The hearts and the cash, which stay in front of the shop. */
  drawVitals(drawContext: ZombieDrawContext): void {
    for (const vitals of this.vitals) vitals.draw(drawContext);
  }

  overlay(
    { arena, shop, customer }: ReadOnly<ZombieWorld>,
    options: DrawOptions,
  ): Overlay<ZombieInput> | null {
    return hudOverlay(arena.players, options, ({ seat }) => {
      const { area } = this.shopSignOf(shop.customers[seat] ?? customer, options, arena.ticks);
      return [{ area: inset(area, -3), name: 'Open the shop', intent: { toggleShop: true } }];
    });
  }

  private drawShopSign({ context, world, options }: ZombieDrawContext, customer: ReadOnly<Customer>): void {
    const { text, colour, area } = this.shopSignOf(customer, options, world.arena.ticks);
    FONT.draw(context, text, area.x, area.y, { outline: PALETTE.ink, colour });
  }

  private shopSignOf(customer: ReadOnly<Customer>, options: DrawOptions, ticks: number): Sign {
    const { seat } = customer.player;
    const { x = 0, align } = this.layout.shopSigns[seat] ?? {};
    const [text, colour] = signFor(customer, `[${options.labelFor('shop', seat)}]`, ticks);
    const width = FONT.widthOf(text);
    return { text, colour, area: rect(align === 'right' ? x - width : x, FIELD.height - 12, width, 8) };
  }
}

/** It lights up when a new gun comes within reach, and counts down while they may not open the shop. */
function signFor(
  { offers, waitTicks }: ReadOnly<Customer>,
  key: string,
  ticks: number,
): [text: string, colour: string] {
  if (waitTicks > 0) return [`SHOP IN ${Math.ceil(waitTicks / TICKS_PER_SECOND)}`, PALETTE.steel];
  const gun = offers.findLast(({ shelf, refusal }) => shelf === 'guns' && refusal === null)?.gun;
  if (!gun) return [`${key} SHOP`, PALETTE.silver];
  return [`${key} BUY ${GUN_NAMES[gun]}`, ticks % 60 < 40 ? PALETTE.lime : PALETTE.white];
}

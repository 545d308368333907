import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Seat } from '../../../model/core/seats';
import type { GunKind } from '../../../model/zombie/kinds';
import type { Gunner } from '../../../model/zombie/Gunner';
import { FIELD, GUN_NAMES } from '../../../model/zombie/tuning';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import type { ReadoutDesign } from '../../core/Readout';
import type { DrawOptions } from '../../GameLook';
import { rect } from '../../widgets/rects';
import type { ArenaDrawContext } from '../ArenaDrawContext';
import { itemSheet } from '../sheets';
import { fill } from '../strokes';

/** The name of the gun in hand lies above its slot, and may be wider. */
const SLOT = { width: 34, height: 21, gap: 2, top: 9, left: 8 };
const WIDTH = (Object.keys(GUN_NAMES).length + 1) * (SLOT.width + SLOT.gap) + 2 * SLOT.left;
const HEIGHT = SLOT.top + SLOT.height;

interface Gun {
  readonly kind: GunKind;
  readonly isOwned: boolean;
  readonly isInHand: boolean;
  readonly upgrades: number;
  readonly key: string;
}

export type RackDesign = ReadoutDesign<ArenaDrawContext, { guns: readonly Gun[]; grenades: number }>;

/** A slot for each gun, and one for the grenades. */
export const RACK: RackDesign = {
  area: rect((FIELD.width - WIDTH) / 2, FIELD.height - 2 - HEIGHT, WIDTH, HEIGHT),
  read: ({ world: { player }, options }) => ({ guns: gunsOf(player, options), grenades: player.grenades }),

  paint(context, { guns, grenades }) {
    for (const [index, gun] of guns.entries())
      paintGun(context, gun, paintSlot(context, index, gun.isInHand));
    const left = paintSlot(context, guns.length, false);
    itemSheet.draw(context, 'grenade', left + 9, SLOT.top + 10, {
      tint: grenades > 0 ? undefined : PALETTE.dusk,
    });
    FONT.draw(context, `×${grenades}`, left + 17, SLOT.top + 7, {
      colour: grenades > 0 ? PALETTE.white : PALETTE.steel,
    });
  },
};

/** For two, each has a bottom corner, with room for only the gun in hand and the grenades. */
export function seatRack(seat: Seat): RackDesign {
  const width = 2 * (SLOT.width + SLOT.gap + SLOT.left);
  return {
    ...RACK,
    area: rect(seat === 0 ? 0 : FIELD.width - width, RACK.area.y, width, HEIGHT),

    read({ world, options }) {
      const player = world.arena.players[seat] ?? world.player;
      return { guns: gunsOf(player, options).filter(({ isInHand }) => isInHand), grenades: player.grenades };
    },
  };
}

/** Where a rack's slot is on the field. */
export function slotOf({ area }: RackDesign, index: number): Rect {
  return rect(
    area.x + SLOT.left + index * (SLOT.width + SLOT.gap),
    area.y + SLOT.top,
    SLOT.width,
    SLOT.height,
  );
}

function gunsOf({ seat, arsenal }: ReadOnly<Gunner>, options: DrawOptions): Gun[] {
  return Object.values(arsenal.guns).map(({ kind, isOwned, upgrades }) => ({
    kind,
    isOwned,
    upgrades,
    isInHand: kind === arsenal.inHand.kind,
    key: options.labelFor(kind, seat),
  }));
}

/** Gives the slot's left edge. */
function paintSlot(context: CanvasRenderingContext2D, index: number, isChosen: boolean): number {
  const left = SLOT.left + index * (SLOT.width + SLOT.gap);
  fill(context, isChosen ? PALETTE.gold : PALETTE.ink, left, SLOT.top, SLOT.width, SLOT.height);
  fill(
    context,
    isChosen ? PALETTE.slate : PALETTE.night,
    left + 1,
    SLOT.top + 1,
    SLOT.width - 2,
    SLOT.height - 2,
  );
  return left;
}

function paintGun(context: CanvasRenderingContext2D, gun: Gun, left: number): void {
  const { kind, isOwned, isInHand, upgrades, key } = gun;
  const middle = left + SLOT.width / 2;
  itemSheet.draw(context, kind, middle, SLOT.top + 12, { tint: isOwned ? undefined : PALETTE.slate });
  if (!isOwned) itemSheet.draw(context, 'lock', middle, SLOT.top + 12);
  for (let pip = 0; pip < upgrades; pip++)
    fill(context, PALETTE.lime, left + SLOT.width - 4 - 3 * pip, SLOT.top + 2, 2, 2);
  // A gamepad has no button a gun.
  if (key.length === 1 && key !== '?')
    TINY_FONT.draw(context, key, left + 2, SLOT.top + 2, { colour: PALETTE.silver });
  if (!isInHand) return;
  TINY_FONT.draw(context, GUN_NAMES[kind], middle, SLOT.top - 7, {
    outline: PALETTE.ink,
    colour: PALETTE.gold,
    align: 'centre',
  });
}

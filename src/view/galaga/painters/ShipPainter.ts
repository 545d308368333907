import type { GalagaEvent } from '../../../model/galaga/GalagaEvent';
import { SHIP } from '../../../model/galaga/tuning';
import { withOpacity } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { positionAt } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import { GEAR_COLOURS } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { effectSheet, fighterSheet, itemSheet } from '../sheets';
import { isWarping } from '../sky/Sky';
import { blinks, turnOf } from './animation';

const MUZZLE_TICKS = 4;
/** From weakest to strongest. */
const SHIELDS = ['shieldFailing', 'shieldWorn', 'shieldFull'] as const;

/** The player's ship, its shield, and a rescued ship on its way to join it. */
export class ShipPainter {
  private ticksSinceShot = Infinity;

  advance(events: readonly GalagaEvent[]): void {
    this.ticksSinceShot = events.some(({ type }) => type === 'shotFired') ? 0 : this.ticksSinceShot + 1;
  }

  draw(drawContext: GalagaDrawContext): void {
    const { context, world, blend, ticks } = drawContext;
    const { ship, rescue } = world.field;
    if (rescue !== null) {
      const { x, y } = positionAt(rescue, blend);
      drawGlow(context, PALETTE.cyan, x, y, 18);
      fighterSheet.draw(context, 'ship', x, y, { degrees: turnOf(rescue.heading) });
    }
    if (!ship.isVisible) return;

    const { x, y } = positionAt(ship, blend);
    const hullsX = ship.hulls.map((hull) => x + hull.x - ship.x);
    withOpacity(context, ship.graceTicksLeft > 0 && blinks(ticks, 4) ? 0.5 : 1, () => {
      for (const hullX of hullsX) this.drawHull(drawContext, hullX, y);
    });
    const shield = SHIELDS[(ship.shield?.strength ?? 0) - 1];
    if (shield) for (const hullX of hullsX) effectSheet.draw(context, shield, hullX, y, { frame: ticks / 5 });
  }

  private drawHull({ context, world, ticks }: GalagaDrawContext, x: number, y: number): void {
    const { ship } = world;
    if (!ship.isSteerable) {
      fighterSheet.draw(context, 'ship', x, y, { degrees: turnOf(ship.heading) });
      return;
    }
    const nose = y - SHIP.widthPx / 2;
    const recoil = this.ticksSinceShot < MUZZLE_TICKS ? 1 : 0;
    const lean = Math.sign(ship.x - ship.previousX);
    if (isWarping(world)) drawGlow(context, PALETTE.cyan, x, y + 10, 14);
    else drawGlow(context, PALETTE.orange, x, y + 8, 8, 0.7);
    itemSheet.draw(context, 'thrust', x, y + 9 + recoil, { frame: ticks / 3 });
    fighterSheet.draw(context, lean === 0 ? 'ship' : 'shipBanking', x, y + recoil, { flip: lean > 0 });
    if (recoil === 0) return;
    drawGlow(context, GEAR_COLOURS[ship.gun.weapon], x, nose, 11);
    itemSheet.draw(context, 'muzzle', x, nose - 2, { frame: this.ticksSinceShot / 2 });
  }
}

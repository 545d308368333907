import type { ReadOnly } from '../../../model/core/ReadOnly';
import { SEATS, type Seat } from '../../../model/core/seats';
import type { GalagaEvent } from '../../../model/galaga/GalagaEvent';
import type { Ship } from '../../../model/galaga/ship/Ship';
import { SHIP } from '../../../model/galaga/tuning';
import { withOpacity } from '../../core/canvas';
import { drawGhost } from '../../core/drawGhost';
import { drawRing } from '../../core/drawRing';
import { drawGlow } from '../../core/glow';
import { positionAt } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import { GEAR_COLOURS } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { hullOf, LIVERIES } from '../liveries';
import { effectSheet, fighterSheet, itemSheet } from '../sheets';
import { isWarping } from '../sky/Sky';
import { abreast, blinks, turnOf } from './animation';

const MUZZLE_TICKS = 4;
/** From weakest to strongest. */
const SHIELDS = ['shieldFailing', 'shieldWorn', 'shieldFull'] as const;

/** The players' ships, their shields, and a rescued ship on its way back. */
export class ShipPainter {
  private readonly ticksSinceShot: Record<Seat, number> = { 0: Infinity, 1: Infinity };

  advance(events: readonly GalagaEvent[]): void {
    for (const seat of SEATS) this.ticksSinceShot[seat]++;
    for (const { type, seat = 0 } of events) if (type === 'shotFired') this.ticksSinceShot[seat] = 0;
  }

  draw(drawContext: GalagaDrawContext): void {
    const { context, world, blend } = drawContext;
    const { rescue } = world.field;
    if (rescue !== null) {
      const { x, y } = positionAt(rescue, blend);
      const { owner, heading } = rescue;
      drawGlow(context, LIVERIES[owner.player.seat].glow, x, y, 18);
      for (const hullX of abreast(x, owner.hullsTaken))
        fighterSheet.draw(context, hullOf(owner), hullX, y, { degrees: turnOf(heading) });
    }
    for (const ship of world.ships) if (ship.isVisible) this.drawShip(drawContext, ship);
  }

  private drawShip(drawContext: GalagaDrawContext, ship: ReadOnly<Ship>): void {
    const { context, world, blend, ticks } = drawContext;
    // One that appears in the middle of a partner's fight has no banner to say that it is safe.
    const isSafe = ship.graceTicksLeft > 0 || (ship.state.name === 'ready' && world.field.team.isPair);
    const { x, y } = positionAt(ship, blend);
    const hullsX = ship.hulls.map((hull) => x + hull.x - ship.x);
    withOpacity(context, isSafe && blinks(ticks, 4) ? 0.5 : 1, () => {
      for (const hullX of hullsX) this.drawHull(drawContext, ship, hullX, y);
    });
    const shield = SHIELDS[(ship.shield?.strength ?? 0) - 1];
    if (shield) for (const hullX of hullsX) effectSheet.draw(context, shield, hullX, y, { frame: ticks / 5 });
  }

  private drawHull(
    { context, world, ticks }: GalagaDrawContext,
    ship: ReadOnly<Ship>,
    x: number,
    y: number,
  ): void {
    const { glow } = LIVERIES[ship.player.seat];
    const level = hullOf(ship);
    const ticksSinceShot = this.ticksSinceShot[ship.player.seat];
    if (!ship.isSteerable) {
      fighterSheet.draw(context, level, x, y, { degrees: turnOf(ship.heading) });
      return;
    }
    const nose = y - SHIP.widthPx / 2;
    const recoil = ticksSinceShot < MUZZLE_TICKS ? 1 : 0;
    // A tide's drag is too slow to bank it.
    const lean = Math.sign(Math.trunc(2 * (ship.x - ship.previousX)));
    if (isWarping(world)) drawGlow(context, glow, x, y + 10, 14);
    else drawGlow(context, PALETTE.orange, x, y + 8, 8, 0.7);
    itemSheet.draw(context, 'thrust', x, y + 9 + recoil, { frame: ticks / 3 });
    fighterSheet.draw(context, lean === 0 ? level : `${level}Banking`, x, y + recoil, { flip: lean > 0 });
    if (ship.isCharged) {
      drawGlow(context, GEAR_COLOURS.charged, x, nose, 9, 0.8);
      drawRing(context, { x, y: nose }, 6 - ((ticks / 4) % 5), { colour: PALETTE.white });
    }
    if (recoil === 0) return;
    drawGlow(context, GEAR_COLOURS[ship.gun.weapon], x, nose, 11);
    itemSheet.draw(context, 'muzzle', x, nose - 2, { frame: ticksSinceShot / 2 });
  }
}

/** The ship of the run being raced, while that is on the same stage. Its pose is its number of hulls. */
export function drawGhostShip({ context, world, options: { ghost } }: GalagaDrawContext): void {
  if (ghost?.place !== world.level) return;
  const picture = fighterSheet.picture(hullOf(world.ship));
  for (const x of abreast(ghost.x, ghost.pose)) drawGhost(context, picture, x, ghost.y);
}

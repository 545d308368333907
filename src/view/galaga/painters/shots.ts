import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import type { Bullet } from '../../../model/galaga/shots/Bullet';
import { ENEMY_SHOT_RADIUS_PX, MINE } from '../../../model/galaga/tuning';
import { drawGlow } from '../../core/glow';
import { positionAt } from '../../core/interpolate';
import { ENEMY_SHOT_COLOURS, GEAR_COLOURS } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { LIVERIES } from '../liveries';
import { itemSheet } from '../sheets';
import { turnOf } from './animation';

/** A mine this near its bursting height blinks faster. */
const MINE_ALARM_PX = 28;

/** Of its glow and its wake. Two players need to know whose shots are still in the air. */
export function colourOfShot({ owner, kind }: ReadOnly<Bullet>, { field }: ReadOnly<GalagaWorld>): string {
  return field.team.isPair ? LIVERIES[owner.player.seat].glow : GEAR_COLOURS[kind];
}

export function drawPlayerShots({ context, world, blend, ticks }: GalagaDrawContext): void {
  for (const bullet of world.field.bullets) {
    const { x, y } = positionAt(bullet, blend);
    drawGlow(context, colourOfShot(bullet, world), x, y, 7, 0.7);
    itemSheet.draw(context, bullet.kind, x, y, { degrees: turnOf(bullet.heading) });
  }
  for (const bomb of world.field.bombs) {
    const { x, y } = positionAt(bomb, blend);
    drawGlow(context, GEAR_COLOURS.bomb, x, y, 13);
    itemSheet.draw(context, 'bomb', x, y, { frame: ticks / 4 });
  }
}

export function drawEnemyShots({ context, world, blend, ticks }: GalagaDrawContext): void {
  for (const shot of world.field.enemyShots) {
    const { kind, ageTicks, heading } = shot;
    const { x, y } = positionAt(shot, blend);
    const isPointed = kind === 'missile' || kind === 'shell' || kind === 'torpedo';
    const isCalmMine = kind === 'mine' && y < MINE.burstY - MINE_ALARM_PX;
    drawGlow(context, ENEMY_SHOT_COLOURS[kind], x, y, ENEMY_SHOT_RADIUS_PX[kind] > 3 ? 12 : 8, 0.8);
    itemSheet.draw(context, kind, x, y, {
      frame: (kind === 'ember' ? ticks : ageTicks) / (isCalmMine || kind === 'boulder' ? 20 : 4),
      degrees: isPointed ? turnOf(heading) : 0,
    });
  }
}

export function drawPowerUps({ context, world, blend, ticks }: GalagaDrawContext): void {
  for (const powerUp of world.field.powerUps) {
    const { x, y } = positionAt(powerUp, blend);
    drawGlow(context, GEAR_COLOURS[powerUp.kind], x, y, 17, 0.75 + 0.25 * Math.sin(ticks / 6));
    itemSheet.draw(context, `${powerUp.kind}PowerUp`, x, y, { frame: ticks / 12 });
  }
}

import { add, scale } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { GRENADE, PLAYER, SLAM, ZOMBIES } from '../../../model/zombie/tuning';
import type { ZombieEvent } from '../../../model/zombie/ZombieEvent';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import { degreesOf } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { SEAT_COLOURS } from '../../core/seatMarks';
import { flipped } from '../places';
import { ArenaEffects } from './ArenaEffects';
import { BURSTS } from './bursts';
import { Crows } from './Crows';
import { corpseOf } from './Deaths';

/** Turns the events of Survival and Horde into things to see. */
export class Effects extends ArenaEffects {
  private readonly crows = new Crows();

  advance(world: ReadOnly<ZombieWorld>, events: readonly ZombieEvent[]): void {
    this.age();
    this.crows.advance(world, events);
    for (const event of events) this.show(event, world);
    if (world.ending === null) this.trail(world);
  }

  override draw(context: CanvasRenderingContext2D): void {
    this.crows.draw(context);
    super.draw(context);
  }

  private trail({ arena }: ReadOnly<ZombieWorld>): void {
    for (const player of arena.players) {
      if (!player.arsenal.inHand.isOverheated || arena.ticks % 2 !== 0) continue;
      this.particles.emit(BURSTS.steam, flipped(add(player, scale(player.heading, PLAYER.muzzlePx - 6))));
    }
    for (const { kind, attack, x, y, radiusPx } of arena.zombies) {
      if (kind === 'miniBoss' && attack?.name === 'striking')
        this.particles.emit(BURSTS.dust, { x, y: radiusPx - y });
    }
  }

  private show(event: ZombieEvent, { arena: { players }, player }: ReadOnly<ZombieWorld>): void {
    const { particles } = this;
    const { seat = 0 } = event;
    const place = flipped('position' in event ? event.position : (players[seat] ?? player));
    switch (event.type) {
      case 'zombieHit':
        return particles.emit(BURSTS.wound, place, degreesOf(flipped(event.heading)));
      case 'zombieKilled':
        return this.showKill(event, players.length > 1 ? SEAT_COLOURS[seat] : PALETTE.lime);
      case 'zombieSpent':
        return particles.emit(BURSTS.gore, place, -90);
      case 'shopBarred':
        return this.say('THE SHOP IS SHUT', place);
      case 'grenadeBurst':
        return this.showExplosion(place, GRENADE.radiusPx);
      case 'attackMade':
        return event.kind === 'bigBoss' ? this.showSlam(place, SLAM.radiusPx) : undefined;
      case 'turretSpent':
        particles.emit(BURSTS.smoke, place);
        return this.say('EMPTY', place);
      default:
        return this.showGunner(event, place);
    }
  }

  private showKill(
    { kind, position, heading, pay }: Extract<ZombieEvent, { type: 'zombieKilled' }>,
    payColour: string,
  ): void {
    const place = flipped(position);
    this.showDeath(corpseOf(kind), place, flipped(heading));
    if (kind === 'frail') return;
    this.popups.add(
      `+$${pay}`,
      { x: place.x, y: place.y - 12 },
      payColour,
      ZOMBIES[kind].isBoss ? FONT : TINY_FONT,
    );
  }
}

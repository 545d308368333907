import { add, scale, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { GRENADE, PICK_UP, PLAYER, SLAM, ZOMBIES } from '../../../model/zombie/tuning';
import type { ZombieEvent } from '../../../model/zombie/ZombieEvent';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import { degreesOf } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import { Particles } from '../../core/Particles';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { ScorePopups } from '../../core/ScorePopups';
import { ScreenFlash } from '../../core/ScreenFlash';
import { ScreenShake } from '../../core/ScreenShake';
import { SEAT_COLOURS } from '../../core/seatMarks';
import { GUN_NAMES } from '../names';
import { flipped } from '../places';
import type { Ground } from '../scenery/Ground';
import type { Flare } from '../scenery/lighting';
import { drawCrack, drawPatch } from '../scenery/roadwork';
import { fillOval } from '../strokes';
import { Blasts } from './Blasts';
import { BURSTS } from './bursts';
import { Crows } from './Crows';
import { Deaths } from './Deaths';
import { Gunfire } from './Gunfire';

/** Turns the world's events into things to see. None of it is part of the game. */
export class Effects {
  readonly shake = new ScreenShake();
  readonly flash = new ScreenFlash();
  readonly gunfire: Gunfire;
  readonly deaths: Deaths;
  private readonly crows = new Crows();
  private readonly blasts = new Blasts();
  private readonly particles = new Particles(500);
  private readonly popups = new ScorePopups();

  constructor(private readonly ground: Ground) {
    this.gunfire = new Gunfire(ground, this.shake);
    this.deaths = new Deaths(ground);
  }

  get flares(): Flare[] {
    return [...this.gunfire.flares, ...this.blasts.flares];
  }

  advance(world: ReadOnly<ZombieWorld>, events: readonly ZombieEvent[]): void {
    const { shake, flash, gunfire, deaths, blasts, particles, popups } = this;
    for (const part of [shake, flash, gunfire, deaths, blasts, particles, popups]) part.advance();
    this.crows.advance(world, events);
    for (const event of events) this.show(event, world);
    if (world.ending === null) this.trail(world);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const part of [this.crows, this.particles, this.blasts, this.gunfire, this.popups])
      part.draw(context);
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
    const { particles, shake } = this;
    const { seat = 0 } = event;
    const place = flipped('position' in event ? event.position : (players[seat] ?? player));
    const say = (text: string): void => this.popups.add(text, { x: place.x, y: place.y - 18 }, PALETTE.peach);
    switch (event.type) {
      case 'shotFired':
        return this.gunfire.add(seat, event.kind, place, flipped(event.heading));
      case 'zombieHit':
        return particles.emit(BURSTS.wound, place, degreesOf(flipped(event.heading)));
      case 'zombieKilled':
        return this.showKill(event, players.length > 1 ? SEAT_COLOURS[seat] : PALETTE.lime);
      case 'zombieSpent':
        return particles.emit(BURSTS.gore, place, -90);
      case 'playerHurt':
        particles.emit(BURSTS.blood, place);
        this.flash.trigger(PALETTE.red);
        return shake.kick(6);
      case 'pickedUp':
        this.blasts.add('shock', place, PICK_UP.reachPx);
        return say('BACK UP!');
      case 'shopBarred':
        return say('THE SHOP IS SHUT');
      case 'grenadeBurst':
        return this.showGrenade(place);
      case 'attackMade':
        return event.kind === 'bigBoss' ? this.showSlam(place) : undefined;
      case 'turretSpent':
        particles.emit(BURSTS.smoke, place);
        return say('EMPTY');
      case 'gunNotOwned':
        return say(`BUY THE ${GUN_NAMES[event.gun]} FIRST`);
      case 'noGrenades':
        return say('NO GRENADES');
      default:
        return undefined;
    }
  }

  private showKill(
    { kind, position, heading, pay }: Extract<ZombieEvent, { type: 'zombieKilled' }>,
    payColour: string,
  ): void {
    const place = flipped(position);
    this.deaths.add(kind, place, flipped(heading));
    this.particles.emit(kind === 'frail' ? BURSTS.wound : BURSTS.gore, place, degreesOf(flipped(heading)));
    if (kind === 'frail') return;
    this.popups.add(
      `+$${pay}`,
      { x: place.x, y: place.y - 12 },
      payColour,
      ZOMBIES[kind].isBoss ? FONT : TINY_FONT,
    );
    if (!ZOMBIES[kind].isBoss) return;
    this.particles.emit(
      { ...BURSTS.gore, count: 60, spreadDegrees: 360, pixelsPerTick: 5, sizePixels: 5 },
      place,
    );
    this.blasts.add('shock', place, 36);
    this.shake.kick(4);
  }

  private showGrenade(place: Vector): void {
    this.blasts.add('fire', place, GRENADE.radiusPx);
    for (const burst of [BURSTS.smoke, BURSTS.fire]) this.particles.emit(burst, place);
    this.shake.kick(6);
    this.ground.mark(place, 76, (context) => {
      drawPatch(context, 'grime', place);
      for (const radius of [9, 15, 22]) fillOval(context, '#0b0a1a30', place, radius, radius * 0.7);
    });
  }

  private showSlam(place: Vector): void {
    this.blasts.add('shock', place, SLAM.radiusPx);
    this.particles.emit(BURSTS.rubble, place);
    this.shake.kick(5);
    this.ground.mark(place, SLAM.radiusPx, (context) => {
      for (let crack = 0; crack < 6; crack++)
        drawCrack(context, { x: place.x + crack, y: place.y }, crack + place.x, 30);
    });
  }
}

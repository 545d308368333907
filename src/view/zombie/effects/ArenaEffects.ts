import type { Vector } from '../../../model/core/geometry';
import type { EscapeEvent } from '../../../model/zombie/escape/EscapeEvent';
import { GUN_NAMES, PICK_UP } from '../../../model/zombie/tuning';
import type { ZombieEvent } from '../../../model/zombie/ZombieEvent';
import { degreesOf } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import { Particles } from '../../core/Particles';
import { ScorePopups } from '../../core/ScorePopups';
import { ScreenFlash } from '../../core/ScreenFlash';
import { ScreenShake } from '../../core/ScreenShake';
import { flipped } from '../places';
import type { Ground } from '../scenery/Ground';
import type { Flare } from '../scenery/lighting';
import { drawCrack, drawPatch } from '../scenery/roadwork';
import { fillOval } from '../strokes';
import { Blasts } from './Blasts';
import { BURSTS } from './bursts';
import { Deaths, type Corpse } from './Deaths';
import { Gunfire } from './Gunfire';

/** The things to see that every mode has. None of it is part of the game. */
export abstract class ArenaEffects {
  readonly shake = new ScreenShake();
  readonly flash = new ScreenFlash();
  readonly gunfire = new Gunfire(this.shake);
  readonly deaths: Deaths;
  protected readonly blasts = new Blasts();
  protected readonly particles = new Particles(500);
  protected readonly popups = new ScorePopups();

  constructor(private readonly ground: Ground) {
    this.deaths = new Deaths(ground);
  }

  get flares(): Flare[] {
    return [...this.gunfire.flares, ...this.blasts.flares];
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const part of [this.particles, this.blasts, this.gunfire, this.popups]) part.draw(context);
  }

  protected age(): void {
    const { shake, flash, gunfire, deaths, blasts, particles, popups } = this;
    for (const part of [shake, flash, gunfire, deaths, blasts, particles, popups]) part.advance();
  }

  protected say(text: string, { x, y }: Vector, colour: string = PALETTE.peach): void {
    this.popups.add(text, { x, y: y - 18 }, colour);
  }

  /** Shows what a player or their gun did, and passes over any other event. */
  protected showGunner(event: ZombieEvent | EscapeEvent, place: Vector): void {
    switch (event.type) {
      case 'shotFired':
        return this.gunfire.add(event.seat ?? 0, event.kind, place, flipped(event.heading));
      case 'playerHurt':
        this.particles.emit(BURSTS.blood, place);
        this.flash.trigger(PALETTE.red);
        return this.shake.kick(6);
      case 'pickedUp':
        this.blasts.add('shock', place, PICK_UP.reachPx);
        return this.say('BACK UP!', place);
      case 'gunNotOwned':
        return this.say(`BUY THE ${GUN_NAMES[event.gun]} FIRST`, place);
      case 'noGrenades':
        return this.say('NO GRENADES', place);
      default:
        return undefined;
    }
  }

  protected showDeath(corpse: Corpse, place: Vector, heading: Vector): void {
    this.deaths.add(corpse, place, heading);
    this.particles.emit(corpse.size === 'frail' ? BURSTS.wound : BURSTS.gore, place, degreesOf(heading));
    if (corpse.size !== 'boss') return;
    this.particles.emit(
      { ...BURSTS.gore, count: 60, spreadDegrees: 360, pixelsPerTick: 5, sizePixels: 5 },
      place,
    );
    this.blasts.add('shock', place, 36);
    this.shake.kick(4);
  }

  protected showExplosion(place: Vector, radiusPx: number): void {
    this.blasts.add('fire', place, radiusPx);
    for (const burst of [BURSTS.smoke, BURSTS.fire]) this.particles.emit(burst, place);
    this.shake.kick(6);
    this.ground.mark(place, 76, (context) => {
      drawPatch(context, 'grime', place);
      for (const radius of [9, 15, 22]) fillOval(context, '#0b0a1a30', place, radius, radius * 0.7);
    });
  }

  protected showSlam(place: Vector, radiusPx: number): void {
    this.blasts.add('shock', place, radiusPx);
    this.particles.emit(BURSTS.rubble, place);
    this.shake.kick(5);
    this.ground.mark(place, radiusPx, (context) => {
      for (let crack = 0; crack < 6; crack++)
        drawCrack(context, { x: place.x + crack, y: place.y }, crack + place.x, 30);
    });
  }
}

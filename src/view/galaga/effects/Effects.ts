import { add, clamp, rotate, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Seat } from '../../../model/core/seats';
import type { GalagaEvent } from '../../../model/galaga/GalagaEvent';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import type { FighterKind, PartKind } from '../../../model/galaga/kinds';
import type { Ship } from '../../../model/galaga/ship/Ship';
import { CHAIN, FIELD } from '../../../model/galaga/tuning';
import { COMBO_NAMES } from '../../../model/galaga/voyage/tuning';
import { PALETTE } from '../../core/palette';
import { Particles } from '../../core/Particles';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { ScorePopups } from '../../core/ScorePopups';
import { ScreenFlash } from '../../core/ScreenFlash';
import { ScreenShake } from '../../core/ScreenShake';
import { SEAT_COLOURS } from '../../core/seatMarks';
import { ENEMY_SHOT_COLOURS, GEAR_COLOURS } from '../colours';
import { hullOf, LIVERIES } from '../liveries';
import { fighterSheet, hazardSheet, mothershipSheet } from '../sheets';
import { PRIZE_NAMES } from '../voyage/wording';
import { Arcs } from './Arcs';
import { debris, WRECKAGE } from './bursts';
import { Explosions, type ExplosionKind } from './Explosions';
import { Fragments } from './Fragments';
import { Shockwaves } from './Shockwaves';

const { white, cyan, gold, orange, red, lime, teal, pink, silver } = PALETTE;
const OVERHEAD = { x: 0, y: -26 };
/** From this many points, a pop-up is large. A chain raises it, or every kill would shake the screen. */
const PRIZE_POINTS = 400;

/** How each thing comes apart: its fireball, and the colour of its pieces. */
const REMAINS: Record<FighterKind | PartKind, readonly [ExplosionKind, string]> = {
  blue: ['burstBlue', cyan],
  red: ['burst', red],
  boss: ['burstPink', teal],
  captive: ['burstPink', pink],
  splinter: ['burstGreen', lime],
  lancer: ['burst', gold],
  minelayer: ['burstPink', pink],
  warden: ['burst', silver],
  pod: ['blast', lime],
  turret: ['blast', gold],
  shard: ['burstBlue', cyan],
  brute: ['blast', lime],
  jailer: ['blast', gold],
  claw: ['blast', orange],
  lure: ['burstGreen', lime],
  wing: ['blast', orange],
  coil: ['burstGreen', teal],
  egg: ['blast', teal],
};

/** Answers the world's events with fire, sparks, pop-ups and jolts. */
export class Effects {
  readonly shake = new ScreenShake();
  readonly flash = new ScreenFlash();
  readonly particles = new Particles();
  readonly explosions = new Explosions();
  private prizePoints = PRIZE_POINTS;
  private readonly popups = new ScorePopups();
  private readonly shockwaves = new Shockwaves();
  private readonly fragments = new Fragments();
  private readonly arcs = new Arcs();

  advance(events: readonly GalagaEvent[], { ships, ship, field }: ReadOnly<GalagaWorld>): void {
    const { shake, flash, particles, explosions, shockwaves, fragments, arcs, popups } = this;
    for (const effect of [shake, flash, particles, explosions, shockwaves, fragments, arcs, popups])
      effect.advance();
    this.prizePoints = PRIZE_POINTS * (field.mode.hasChain ? CHAIN.mostMultiplier : 1);
    for (const event of events) this.answer(event, ships[event.seat ?? 0] ?? ship);
  }

  draw(context: CanvasRenderingContext2D, reducedMotion: boolean): void {
    this.shockwaves.draw(context);
    this.fragments.draw(context);
    this.explosions.draw(context, reducedMotion);
    this.particles.draw(context);
    this.arcs.draw(context);
    this.popups.draw(context);
  }

  private answer(event: GalagaEvent, ship: ReadOnly<Ship>): void {
    const { glow } = LIVERIES[event.seat ?? 0];
    switch (event.type) {
      case 'extraShip':
        return this.say('EXTRA SHIP', add(ship, OVERHEAD), lime, FONT);
      case 'bombRefused':
        return this.say('NO BOMBS', add(ship, OVERHEAD), silver, TINY_FONT);
      case 'shipDocked':
        this.pop(event.position, glow, 30);
        return this.say(ship.hullCount > 2 ? 'TRIPLE SHIP' : 'DUAL SHIP', add(ship, OVERHEAD), glow, FONT);
      case 'playerOut':
        return this.say('HOLD ON!', add(event.position, OVERHEAD), glow, FONT);
      case 'playerBack':
        this.pop(event.position, glow, 44);
        return this.say('BACK IN!', add(event.position, OVERHEAD), glow, FONT);
      case 'partnerRescued':
        this.flash.trigger(glow);
        this.pop(event.position, glow, 60);
        return this.say(`RESCUE ${event.points}`, add(event.position, OVERHEAD), glow, FONT);
      case 'fighterDestroyed':
        if (event.close)
          this.say(`CLOSE ×${CHAIN.closeFactor}`, add(event.position, { x: 0, y: -18 }), cyan, TINY_FONT);
        return this.destroy(event.kind, event.position, event.points, event.seat);
      case 'partDestroyed':
        return this.destroy(event.kind, event.position, event.points, event.seat);
      case 'enemyShotDestroyed':
        return this.pop(event.position, ENEMY_SHOT_COLOURS[event.kind], 8);
      case 'mineBurst':
        return this.explosions.add('burst', event.position);
      case 'fighterSplit':
        return this.pop(event.position, lime, 16);
      case 'squadBonus':
        return this.say(`BONUS ${event.points}`, add(event.position, { x: 0, y: 12 }), lime, FONT);
      case 'powerUpDropped':
        return this.shockwaves.add(event.position, 14, GEAR_COLOURS[event.kind]);
      case 'powerUpCollected':
        this.pop(event.position, GEAR_COLOURS[event.kind], 22);
        return this.say(event.kind, add(event.position, { x: 0, y: -12 }), white, FONT);
      case 'shieldHit':
        this.shake.kick(2);
        return this.pop(event.position, cyan, 20);
      case 'shieldLost':
        return this.pop(event.position, red, 26);
      case 'bombLaunched':
        return this.shockwaves.add(event.position, 10, orange);
      case 'bombExploded':
        return this.detonate('blast', event.position, event.radius + 8, orange);
      case 'shipDestroyed':
      case 'halfDestroyed':
        this.fragments.shatter(fighterSheet.picture(hullOf(ship)), event.position, 5);
        return this.detonate('shipBlast', event.position, 56, glow);
      case 'shipReleased':
      case 'rescueStarted':
        this.pop(event.position, glow, 36);
        return this.say('RESCUED', add(event.position, { x: 0, y: 22 }), glow, FONT);
      case 'shipCaptured':
        this.shake.kick(3);
        return this.pop(event.position, pink, 36);
      case 'shipReady':
        return this.shockwaves.add(event.position, 20, glow);
      case 'partRegrown':
        return this.shockwaves.add(event.position, 20, cyan);
      case 'mothershipPhaseChanged':
      case 'mothershipTurnedFierce':
        return this.detonate('blast', event.position, 70, red);
      case 'chainRose':
        return this.say(`×${event.multiplier}`, add(ship, OVERHEAD), gold, FONT);
      case 'gearGained':
        this.shockwaves.add(event.position, 20, GEAR_COLOURS[event.kind]);
        return this.say(event.kind, add(ship, OVERHEAD), GEAR_COLOURS[event.kind], TINY_FONT);
      case 'arcJumped':
        return this.arcs.add(event.position, event.to);
      case 'pulseFired':
        this.flash.trigger(cyan);
        return this.shockwaves.add(event.position, 260, cyan);
      case 'shotSplit':
        return this.shockwaves.add(event.position, 12, cyan);
      case 'rockBroken':
        this.fragments.shatter(hazardSheet.picture('smallRock'), event.position, 5);
        return this.particles.emit(debris(PALETTE.tan), event.position);
      case 'freighterHit':
        return this.explosions.add('burst', event.position);
      case 'freighterLost':
        this.fragments.shatter(hazardSheet.picture('freighterHurt'), event.position, 5);
        return this.detonate('blast', event.position, 40, orange);
      case 'freighterSaved':
        return this.say(String(event.points), add(event.position, { x: 0, y: -14 }), lime, FONT);
      case 'fightersMerged':
        return this.pop(event.position, lime, 26);
      case 'flareErupted':
        return this.shake.kick(2);
      case 'jailerSighted':
        return this.say('JAILER!', event.position, gold, FONT);
      case 'prizeWon':
        return this.say(`PRIZE: ${PRIZE_NAMES[event.prize]}`, { x: FIELD.width / 2, y: 150 }, gold, FONT);
      case 'comboFormed':
        return this.say(`${COMBO_NAMES[event.combo]}!`, { x: FIELD.width / 2, y: 210 }, lime, FONT);
      case 'mothershipDefeated':
        return this.say(String(event.points), add(event.position, { x: 0, y: 40 }), gold, FONT);
      case 'mothershipExploded':
        for (let piece = 0; piece < 7; piece++) {
          const offset = rotate({ x: 30, y: 0 }, piece * 154);
          this.explosions.add('blast', add(event.position, { x: offset.x, y: offset.y * 0.6 }), piece * 2);
        }
        this.fragments.shatter(mothershipSheet.picture(`${event.kind}Wrecked`), event.position, 10);
        this.shake.kick(8);
        return this.detonate('shipBlast', event.position, 150, white);
      default:
        return;
    }
  }

  private destroy(kind: FighterKind | PartKind, position: Vector, points: number, seat?: Seat): void {
    const [fireball, colour] = REMAINS[kind];
    const above = add(position, { x: 0, y: -10 });
    const credit = seat === undefined ? undefined : SEAT_COLOURS[seat];
    this.explosions.add(fireball, position);
    this.particles.emit(debris(colour), position);
    if (points >= this.prizePoints) {
      this.shake.kick(2);
      this.shockwaves.add(position, 24, colour);
      this.say(String(points), above, credit ?? gold, FONT);
    } else if (points > 0) this.say(String(points), above, credit ?? white, TINY_FONT);
  }

  private pop(position: Vector, colour: string, radius: number): void {
    this.particles.emit(debris(colour), position);
    this.shockwaves.add(position, radius, colour);
  }

  private detonate(fireball: ExplosionKind, position: Vector, radius: number, colour: string): void {
    this.explosions.add(fireball, position);
    this.particles.emit(WRECKAGE, position);
    this.pop(position, colour, radius);
    this.shake.kick(4);
    this.flash.trigger(colour);
  }

  /** A pop-up, moved in from the edge so that all of it can be read. */
  private say(text: string, { x, y }: Vector, colour: string, font: typeof FONT): void {
    const margin = font.widthOf(text) / 2 + 2;
    this.popups.add(text, { x: clamp(x, margin, FIELD.width - margin), y: Math.max(y, 30) }, colour, font);
  }
}

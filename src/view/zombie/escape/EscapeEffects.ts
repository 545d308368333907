import { distance, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { EscapeEvent } from '../../../model/zombie/escape/EscapeEvent';
import type { EscapeWorld } from '../../../model/zombie/escape/EscapeWorld';
import type { MoveId } from '../../../model/zombie/escape/kinds';
import { SCREAM, type BlastKind } from '../../../model/zombie/escape/tuning';
import type { Zone } from '../../../model/zombie/escape/undead/Zone';
import { degreesOf } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import type { Burst } from '../../core/Particles';
import { BURSTS } from '../effects/bursts';
import { ArenaEffects } from '../effects/ArenaEffects';
import { flipped } from '../places';
import { Bolts } from './Bolts';
import { corpseOf } from './figures';

const { white, cream, gold, orange, red, lime, green, mist, silver, pink } = PALETTE;

// prettier-ignore
const SPRAYS = {
  spark: { count: 3,  colours: [white, gold, orange],       pixelsPerTick: 2,   lifeTicks: 9,  drag: 0.1 },
  ember: { count: 12, colours: [cream, gold, orange, red],  pixelsPerTick: 3.4, lifeTicks: 18, drag: 0.1, sizePixels: 3 },
  steam: { count: 14, colours: [white, mist, silver],       pixelsPerTick: 2.6, lifeTicks: 28, drag: 0.1, gravity: -0.04, sizePixels: 6 },
  bile:  { count: 46, colours: [cream, gold, lime, green],  pixelsPerTick: 5.5, lifeTicks: 26, drag: 0.1, sizePixels: 4 },
  glint: { count: 3,  colours: [white, cream, gold],        pixelsPerTick: 1.2, lifeTicks: 12, gravity: -0.05, sizePixels: 2 },
} as const satisfies Record<string, Burst>;

/** The small blasts come many a second, so they get a spray and no more. */
const SMALL_BLASTS: Readonly<Partial<Record<BlastKind, Burst>>> = {
  pop: SPRAYS.ember,
  bomblet: SPRAYS.ember,
  steam: SPRAYS.steam,
};

/** Turns Escape's events into things to see. */
export class EscapeEffects extends ArenaEffects {
  private readonly bolts = new Bolts();

  advance({ players, player }: ReadOnly<EscapeWorld>, events: readonly EscapeEvent[]): void {
    this.age();
    this.bolts.advance();
    for (const event of events)
      this.show(event, flipped('position' in event ? event.position : (players[event.seat ?? 0] ?? player)));
  }

  override draw(context: CanvasRenderingContext2D): void {
    this.bolts.draw(context);
    super.draw(context);
  }

  private show(event: EscapeEvent, place: Vector): void {
    const { particles, shake } = this;
    switch (event.type) {
      case 'undeadHit':
        return particles.emit({ ...BURSTS.wound, count: 2 }, place, degreesOf(flipped(event.heading)));
      case 'undeadKilled':
        return this.showDeath(corpseOf(event.kind), place, flipped(event.heading));
      case 'critical':
        return this.say('×3', place, orange);
      case 'blast':
        return this.showBlast(event.kind, place, event.radiusPx);
      case 'moveMade':
        return this.showMove(event.move, place, event.zones);
      case 'lightning':
        return this.bolts.add(event.path.map(flipped));
      case 'rolled':
        return particles.emit({ ...BURSTS.dust, count: 6 }, { x: place.x, y: place.y + 8 });
      case 'sparked':
        return particles.emit(SPRAYS.spark, place);
      case 'shieldBroken':
        return particles.emit({ ...BURSTS.rubble, count: 12 }, place);
      case 'cashTaken':
        return particles.emit(SPRAYS.glint, place);
      case 'keyTaken':
        return this.blasts.add('shock', place, 30);
      case 'healed':
        return this.say('+1 HEART', place, pink);
      case 'perkWorked':
        return event.perk === 'riotVest' ? this.say('BLOCKED', place, PALETTE.cyan) : undefined;
      case 'comboRose':
        return this.say(`COMBO ×${event.multiplier}`, place, gold);
      case 'bossComing':
      case 'bossEnraged':
        return shake.kick(5);
      case 'waveCleared':
        return this.flash.trigger(cream);
      default:
        return this.showGunner(event, place);
    }
  }

  private showBlast(kind: BlastKind, place: Vector, radiusPx: number): void {
    const spray = SMALL_BLASTS[kind];
    if (spray === undefined) return this.showExplosion(place, radiusPx);
    this.blasts.add('shock', place, radiusPx);
    this.particles.emit(spray, place);
  }

  private showMove(move: MoveId, place: Vector, zones: readonly Zone[]): void {
    if (move === 'scream') this.blasts.add('shock', place, SCREAM.radiusPx);
    if (move === 'trains' || move === 'crossing') this.shake.kick(6);
    for (const { from, radiusPx } of zones.filter((zone) => distance(zone.from, zone.to) === 0)) {
      if (move !== 'burst') {
        this.showSlam(flipped(from), radiusPx);
      } else {
        this.blasts.add('shock', flipped(from), radiusPx);
        this.particles.emit(SPRAYS.bile, flipped(from));
      }
    }
  }
}

import { lerp, type Vector } from '../../../model/core/geometry';
import type { CareerEvent } from '../../../model/taxi/career/CareerEvent';
import type { Receipt } from '../../../model/taxi/career/fares/Ride';
import type { PassengerKind } from '../../../model/taxi/career/kinds';
import { CAB, PICKUPS, RIDE, ROAD } from '../../../model/taxi/career/tuning';
import { drawCentred } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { Particles } from '../../core/Particles';
import { FONT, TINY_FONT, type PixelFont } from '../../core/PixelFont';
import { ScorePopups } from '../../core/ScorePopups';
import { ScreenFlash } from '../../core/ScreenFlash';
import { ScreenShake } from '../../core/ScreenShake';
import { BURSTS } from '../bursts';
import type { CareerDrawContext, SeenNight } from './CareerDrawContext';
import { CAST } from './cast';
import { signedDollars } from './display/words';
import { standingX } from './painters/kerbside';

const { white, gold, orange, red, ice, cyan, lime, pink } = PALETTE;

const [UP, DOWN] = [-90, 90];
const WHEELS_PX = [-9, 9];
const WALK_TICKS = 20;
const SKIDS_KEPT = 90;
const PICKUP_WORDS = { cash: signedDollars(PICKUPS.cashCents), fuel: 'BOOST', spanner: 'REPAIRED' } as const;

interface Skid extends Vector {
  readonly length: number;
}

/** Someone on their way between the cab and the pavement. */
interface Walker {
  readonly passenger: PassengerKind;
  readonly from: Vector;
  readonly to: Vector;
  /** Someone who has got out stays there. */
  readonly isLeaving: boolean;
  ticks: number;
}

/** Whatever answers an event without being part of the world. Particles and skid marks stay on the road; words stay on the screen. */
export class Effects {
  readonly shake = new ScreenShake();
  readonly flash = new ScreenFlash();
  readonly popups = new ScorePopups();
  private readonly particles = new Particles();
  private skids: Skid[] = [];
  private walker: Walker | null = null;

  advance(night: SeenNight, events: readonly CareerEvent[], cabScreenY: number): void {
    for (const part of [this.shake, this.flash, this.popups, this.particles]) part.advance();
    if (this.walker !== null) this.walker.ticks++;
    for (const event of events) {
      this.answer(event, { x: night.cab.x, y: cabScreenY });
      this.walker = walkerFor(event, night.cab) ?? this.walker;
    }
    if (!night.isOver) this.trail(night);
  }

  drawSkids({ context, scroll }: CareerDrawContext): void {
    context.fillStyle = `${PALETTE.ink}90`;
    for (const { x, y, length } of this.skids) {
      for (const wheel of WHEELS_PX)
        context.fillRect(Math.round(x) + wheel - 1, Math.round(y) - scroll, 3, length);
    }
  }

  drawWalker({ context, scroll }: CareerDrawContext): void {
    if (this.walker === null) return;
    const { passenger, from, to, isLeaving, ticks } = this.walker;
    const done = Math.min(1, ticks / WALK_TICKS);
    if (done === 1 && !isLeaving) return;
    const hopPx = 3 * Math.abs(Math.sin(done * 3 * Math.PI));
    const picture = CAST[passenger].picture({ frame: ticks / 8, flip: from.x > ROAD.middleX });
    drawCentred(context, picture, lerp(from.x, to.x, done), lerp(from.y, to.y, done) - scroll - 6 - hopPx);
  }

  drawParticles({ context, scroll }: CareerDrawContext): void {
    context.translate(0, -scroll);
    this.particles.draw(context);
    context.translate(0, scroll);
  }

  private trail({ cab, ticks }: SeenNight): void {
    const { x, speed } = cab;
    const y = cab.y + CAB.length / 2;
    if (cab.isBraking && speed > RIDE.hardBrakingSpeed / 2)
      this.skids = [...this.skids.slice(1 - SKIDS_KEPT), { x, y: y - 6, length: Math.ceil(speed) }];
    if (cab.isBoosting) this.particles.emit(BURSTS.exhaust, { x, y: y + 10 }, DOWN);
    if (cab.body <= 2 && cab.body < cab.spec.body && ticks % 4 === 0)
      this.particles.emit(BURSTS.smoke, { x, y: cab.y - 12 }, UP);
    if (cab.surface === 'dry' || speed < 1) return;
    for (const wheel of WHEELS_PX) {
      if (cab.surface === 'wet') this.particles.emit(BURSTS.spray, { x: x + wheel, y }, DOWN);
      else this.particles.emit(BURSTS.splash, { x: x + wheel, y: cab.y - 10 }, wheel < 0 ? 200 : -20);
    }
  }

  private answer(event: CareerEvent, cabAt: Vector): void {
    const say = (text: string, colour: string, risePx: number, font: PixelFont = FONT): void =>
      this.popups.add(text, { x: cabAt.x, y: cabAt.y - risePx }, colour, font);

    switch (event.type) {
      case 'shaved':
        this.particles.emit(BURSTS.graze, {
          x: (event.position.x + cabAt.x) / 2,
          y: event.position.y - CAB.length,
        });
        if (event.worth > 1) this.shake.kick(1.5);
        return say(`${shaveWord(event)} ${event.combo}`, event.worth > 1 ? gold : ice, -36, TINY_FONT);
      case 'felt':
        return say(signedDollars(event.cents), event.cents > 0 ? lime : pink, -50);
      case 'crashed':
        this.particles.emit(BURSTS.sparks, { x: event.position.x, y: event.position.y - 12 });
        this.shake.kick(7);
        return event.comboLost > 1 ? say('COMBO LOST', red, 34) : undefined;
      case 'rammed':
        this.particles.emit(BURSTS.sparks, event.position);
        return this.shake.kick(3);
      case 'towed':
        this.particles.emit(BURSTS.blast, event.position);
        this.flash.trigger(orange);
        this.shake.kick(10);
        return say(`WRECKED ${signedDollars(-event.cents)}`, red, 48);
      case 'boostLit':
        return this.shake.kick(1.5);
      case 'ranRedLight':
        return say('RED LIGHT!', red, 34);
      case 'collected':
        this.particles.emit(event.kind === 'cash' ? BURSTS.coin : BURSTS.graze, event.position);
        return say(PICKUP_WORDS[event.kind], event.kind === 'fuel' ? cyan : lime, -36, TINY_FONT);
      case 'chaserShaken':
        this.particles.emit(BURSTS.blast, event.position);
        this.shake.kick(4);
        return say(`SHAKEN OFF ${signedDollars(event.cents)}`, gold, 34);
      case 'boarded':
        return this.particles.emit(BURSTS.coin, event.position);
      case 'overshot':
        return say('MISSED! NEXT STOP', pink, 34);
      case 'walkedOut':
        return say('NO FARE', red, 62);
      case 'delivered':
        this.particles.emit(BURSTS.cash, event.position, UP);
        for (const [row, [text, colour]] of linesOf(event.receipt).entries())
          say(text, colour, 30 + row * 12);
        return;
      case 'rentMade':
        return this.popups.add('RENT MADE!', { x: ROAD.middleX, y: 120 }, white, FONT);
      default:
        return;
    }
  }
}

function walkerFor(event: CareerEvent, { x, y }: Vector): Walker | undefined {
  if (event.type !== 'boarded' && event.type !== 'delivered' && event.type !== 'walkedOut') return undefined;
  const pavement = { x: standingX({ side: x < ROAD.middleX ? 'left' : 'right' }), y: event.position.y };
  const isLeaving = event.type !== 'boarded';
  const [from, to] = isLeaving ? [{ x, y }, pavement] : [pavement, { x, y }];
  return { passenger: event.passenger, from, to, isLeaving, ticks: 0 };
}

function shaveWord({ isOncoming, worth }: Extract<CareerEvent, { type: 'shaved' }>): string {
  if (isOncoming) return 'HEAD-ON!';
  return worth > 1 ? 'BY A HAIR!' : 'CLOSE';
}

/** From the bottom up. */
function linesOf({ neatCents, earlyCents, totalCents }: Receipt): (readonly [string, string])[] {
  const extras = [
    ['NEAT STOP', neatCents],
    ['EARLY', earlyCents],
  ] as const;
  return [
    ...extras
      .filter(([, cents]) => cents > 0)
      .map(([name, cents]) => [`${name} ${signedDollars(cents)}`, lime] as const),
    [`PAID ${signedDollars(totalCents)}`, gold],
  ];
}

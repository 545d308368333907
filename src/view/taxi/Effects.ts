import type { Vector } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { TaxiEvent } from '../../model/taxi/TaxiEvent';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import { FULL_HEALTH } from '../../model/taxi/tuning';
import { withOpacity } from '../core/canvas';
import { PALETTE } from '../core/palette';
import { Particles } from '../core/Particles';
import { FONT, type PixelFont } from '../core/PixelFont';
import { ScorePopups } from '../core/ScorePopups';
import { ScreenFlash } from '../core/ScreenFlash';
import { ScreenShake } from '../core/ScreenShake';
import { BURSTS } from './bursts';
import { moneyText } from './display/parts';
import { artPoint, toArt } from './layout';
import type { TaxiDrawContext } from './TaxiDrawContext';
import { Pigeons } from './Pigeons';

const { white, gold, orange, red, ice, cyan, lime, pink } = PALETTE;

const UP = -90;
const WHEELS_PX = [-10, 9];
const SKID = { lengthPx: 22, kept: 6 };

/** Whatever answers an event without being part of the world. Particles and skid marks stay on the road; words stay on the screen. */
export class Effects {
  readonly shake = new ScreenShake();
  readonly flash = new ScreenFlash();
  readonly popups = new ScorePopups();
  private readonly particles = new Particles();
  private readonly pigeons = new Pigeons();
  private skids: Vector[] = [];

  advance(world: ReadOnly<TaxiWorld>, events: readonly TaxiEvent[], ticks: number): void {
    for (const part of [this.shake, this.flash, this.popups, this.particles]) part.advance();
    this.pigeons.advance(world);
    for (const event of events) this.answer(event, world);

    const { taxi, cars, wreckedTaxis, weather } = world.street;
    if (ticks % 4 === 0) {
      for (const car of [taxi, ...cars, ...wreckedTaxis].filter(({ health }) => health < FULL_HEALTH)) {
        this.particles.emit(BURSTS.smoke, { x: toArt(car.x), y: toArt(car.y) - 12 }, UP);
      }
    }
    if (!taxi.isDriving || !weather.isRaining || world.ending !== null) return;
    for (const wheel of WHEELS_PX)
      this.particles.emit(BURSTS.spray, { x: toArt(taxi.x) + wheel, y: toArt(taxi.y) + 18 }, -UP);
  }

  drawSkids({ context, scroll }: TaxiDrawContext): void {
    context.fillStyle = PALETTE.ink;
    withOpacity(context, 0.7, () => {
      for (const { x, y } of this.skids) {
        for (const wheel of WHEELS_PX) context.fillRect(x + wheel - 1, y - scroll + 10, 3, SKID.lengthPx);
      }
    });
  }

  drawParticles({ context, scroll }: TaxiDrawContext): void {
    context.translate(0, -scroll);
    this.pigeons.draw(context);
    this.particles.draw(context);
    context.translate(0, scroll);
  }

  private answer(event: TaxiEvent, { street }: ReadOnly<TaxiWorld>): void {
    const at = artPoint('position' in event ? event.position : street.player);
    const say = (text: string, colour: string, risePx = 28, font?: PixelFont): void =>
      this.popups.add(text, { x: at.x, y: at.y - toArt(street.camera.top) - risePx }, colour, font);

    switch (event.type) {
      case 'hailed':
        return say('TAXI!', white, 20);
      case 'tripStarted':
        return say('TO THE FLAG!', lime, 28, FONT);
      case 'farePaid':
        this.particles.emit(BURSTS.cash, at, UP);
        say(`+${moneyText(event.cents)}`, gold, 42, FONT);
        return event.penaltyCents > 0
          ? say(`PENALTY ${moneyText(event.penaltyCents)}`, pink)
          : say('SPOT ON', lime);
      case 'timeAdded':
        return say(`+${event.seconds.toFixed(1)} SECONDS`, cyan, 56, FONT);
      case 'priorityRaised':
        return say('COIN BONUS', gold, 42);
      case 'passengerMissed':
        return say('HEY!', pink, 10, FONT);
      case 'powerCollected':
        this.particles.emit(BURSTS[event.kind], at);
        return event.kind === 'coin' ? say('PRIORITY UP', gold, 10, FONT) : say('INVINCIBLE', cyan, 10, FONT);
      case 'damaged':
        this.particles.emit(
          event.kind === 'driver' || event.kind === 'passenger' ? BURSTS.hurt : BURSTS.sparks,
          at,
        );
        if (event.kind === 'car' || event.kind === 'enemy') return;
        this.shake.kick(event.amount / 10);
        return say(`-${event.amount}`, red, 20, FONT);
      case 'destroyed':
        if (event.kind === 'driver' || event.kind === 'passenger') return this.flash.trigger(red);
        this.particles.emit(BURSTS.blast, at);
        if (event.kind === 'taxi') this.flash.trigger(orange);
        return this.shake.kick(event.kind === 'taxi' ? 9 : 3);
      case 'closeShave':
        return say('CLOSE!', ice);
      case 'braked':
        this.skids = [...this.skids.slice(1 - SKID.kept), at];
        for (const wheel of WHEELS_PX) this.particles.emit(BURSTS.dust, { x: at.x + wheel, y: at.y + 14 });
        return;
      case 'taxiDelivered':
        this.particles.emit(BURSTS.invincibility, at);
        return say('NEW TAXI', lime, 28, FONT);
      case 'driverBoarded':
        return this.particles.emit(BURSTS.coin, at);
      case 'weatherChanged':
        return event.isRaining ? say('RAIN: NO UMBRELLA, TOP FARE', cyan, 70) : undefined;
      default:
        return;
    }
  }
}

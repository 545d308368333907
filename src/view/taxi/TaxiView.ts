import { clamp } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { TaxiEvent } from '../../model/taxi/TaxiEvent';
import type { TaxiInput } from '../../model/taxi/TaxiInput';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import { bakeAhead } from '../core/bakeAhead';
import { ViewClock } from '../core/ViewClock';
import type { DrawOptions, GameView } from '../GameLook';
import { districtsOf } from './city/districts';
import { bakeCityAhead, drawCity } from './city/drawCity';
import { drawBanner } from './display/banners';
import { drawAdvice } from './display/coach';
import { Dashboard } from './display/Dashboard';
import { drawMarkers } from './display/markers';
import { Effects } from './Effects';
import { SCREEN } from './layout';
import { TaxiDrawContext } from './TaxiDrawContext';
import { drawTaxi, drawTraffic, drawWrecks } from './painters/cars';
import { drawDriver, drawPassengers } from './painters/people';
import { drawRain } from './painters/rain';
import { drawRival } from './painters/rival';
import {
  drawBoardingSpot,
  drawFireballs,
  drawFlags,
  drawHitMarks,
  drawPickups,
  drawStopZones,
  zonePictures,
} from './painters/things';

const WETNESS_PER_TICK = 1 / 30;
const CENTS_COUNTED_PER_TICK = 173;

/** Draws a run of Night Taxi. It keeps the order of the layers; each painter knows one of them. */
export class TaxiView implements GameView<TaxiWorld, TaxiEvent, TaxiInput> {
  private readonly clock = new ViewClock();
  private readonly effects = new Effects();
  private readonly dashboard = new Dashboard();

  /** These trail the world. They are null in a new view, which shows the world just as it is. */
  private wetness: number | null = null;
  private shownCents: number | null = null;

  advance(world: ReadOnly<TaxiWorld>, events: readonly TaxiEvent[]): void {
    this.clock.advance(world);
    this.effects.advance(world, events, this.clock.ticks);
    const { cents } = world.meter;
    const change = world.street.weather.isRaining ? WETNESS_PER_TICK : -WETNESS_PER_TICK;
    this.wetness = clamp(this.wetnessIn(world) + change, 0, 1);
    this.shownCents = Math.min(cents, (this.shownCents ?? cents) + CENTS_COUNTED_PER_TICK);
  }

  draw(context: CanvasRenderingContext2D, world: ReadOnly<TaxiWorld>, options: DrawOptions): void {
    const drawContext = new TaxiDrawContext(context, world, options, this.clock);
    const { effects } = this;
    const wetness = this.wetnessIn(world);
    districtsOf(world.route.scenery).forEach(bakeCityAhead);
    bakeAhead(zonePictures);

    effects.shake.apply(context, options.reducedMotion, () => {
      drawCity(context, world.route.scenery, drawContext.scroll, wetness);
      this.drawStreet(drawContext);
    });
    drawRain(context, SCREEN, this.clock.ticks, wetness);
    effects.flash.draw(context, SCREEN, options.reducedMotion);
    if (world.ending === null) drawMarkers(drawContext);
    effects.popups.draw(context);
    this.dashboard.draw(drawContext, this.shownCents ?? world.meter.cents);
    drawAdvice(drawContext);
    if (options.isInEvent !== true) drawBanner(drawContext);
  }

  /** Passengers pass under the taxi's roof as they get in. Fireballs come last, so that nothing can hide one. */
  private drawStreet(drawContext: TaxiDrawContext): void {
    this.effects.drawSkids(drawContext);
    drawStopZones(drawContext);
    drawRival(drawContext);
    drawWrecks(drawContext);
    drawPickups(drawContext);
    drawFlags(drawContext);
    drawTraffic(drawContext);
    drawPassengers(drawContext);
    drawTaxi(drawContext);
    drawBoardingSpot(drawContext);
    if (drawContext.world.ending === null) drawHitMarks(drawContext);
    drawDriver(drawContext);
    this.effects.drawParticles(drawContext);
    drawFireballs(drawContext);
  }

  private wetnessIn(world: ReadOnly<TaxiWorld>): number {
    return this.wetness ?? Number(world.street.weather.isRaining);
  }
}

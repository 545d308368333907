import { clamp } from '../../model/core/geometry';
import type { TaxiEvent } from '../../model/taxi/TaxiEvent';
import type { TaxiInput } from '../../model/taxi/TaxiInput';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import type { DrawOptions, GameView } from '../GameLook';
import { drawCity, prepareCity } from './city/drawCity';
import { drawBanner } from './display/banners';
import { drawAdvice } from './display/coach';
import { Dashboard } from './display/Dashboard';
import { drawMarkers } from './display/markers';
import { Effects } from './Effects';
import { SCREEN } from './layout';
import { Moment, type WorldView } from './Moment';
import { drawTaxi, drawTraffic, drawWrecks } from './painters/cars';
import { drawDriver, drawPassengers } from './painters/people';
import { drawRain } from './painters/rain';
import {
  drawBoardingSpot,
  drawFireballs,
  drawFlags,
  drawHitMarks,
  drawPickups,
  drawStopZones,
  prepareZones,
} from './painters/things';

const WETNESS_PER_TICK = 1 / 30;
const CENTS_COUNTED_PER_TICK = 173;

/** Draws a run of Night Taxi. It keeps the order of the layers; each painter knows one of them. */
export class TaxiView implements GameView<TaxiWorld, TaxiEvent, TaxiInput> {
  private readonly effects = new Effects();
  private readonly dashboard = new Dashboard();
  private ticks = 0;
  private isPrepared = false;
  /** These trail the world. They are null in a new view, which shows the world just as it is. */
  private wetness: number | null = null;
  private shownCents: number | null = null;

  advance(world: WorldView, events: readonly TaxiEvent[]): void {
    this.ticks++;
    this.effects.advance(world, events, this.ticks);
    const { cents } = world.meter;
    const change = world.street.weather.isRaining ? WETNESS_PER_TICK : -WETNESS_PER_TICK;
    this.wetness = clamp(this.wetnessIn(world) + change, 0, 1);
    this.shownCents = Math.min(cents, (this.shownCents ?? cents) + CENTS_COUNTED_PER_TICK);
  }

  draw(context: CanvasRenderingContext2D, world: WorldView, options: DrawOptions): void {
    const moment = new Moment(context, world, this.ticks, options);
    const { effects } = this;
    const wetness = this.wetnessIn(world);
    if (!this.isPrepared) {
      prepareCity(context, world.route.scenery);
      prepareZones(context);
      this.isPrepared = true;
    }

    effects.shake.apply(context, options.reducedMotion, () => {
      drawCity(context, world.route.scenery, moment.scroll, wetness);
      this.drawStreet(moment);
    });
    drawRain(context, SCREEN, this.ticks, wetness);
    effects.flash.draw(context, SCREEN, options.reducedMotion);
    if (world.ending === null) drawMarkers(moment);
    effects.popups.draw(context);
    this.dashboard.draw(moment, this.shownCents ?? world.meter.cents);
    drawAdvice(moment);
    drawBanner(moment);
  }

  /** A rewind asks for a view on every frame, and the city need not be prepared for each. */
  rewound(): TaxiView {
    const view = new TaxiView();
    view.isPrepared = this.isPrepared;
    return view;
  }

  /** Passengers pass under the taxi's roof as they get in. Fireballs come last, so that nothing can hide one. */
  private drawStreet(moment: Moment): void {
    this.effects.drawSkids(moment);
    drawStopZones(moment);
    drawWrecks(moment);
    drawPickups(moment);
    drawFlags(moment);
    drawTraffic(moment);
    drawPassengers(moment);
    drawTaxi(moment);
    drawBoardingSpot(moment);
    if (moment.world.ending === null) drawHitMarks(moment);
    drawDriver(moment);
    this.effects.drawParticles(moment);
    drawFireballs(moment);
  }

  private wetnessIn(world: WorldView): number {
    return this.wetness ?? Number(world.street.weather.isRaining);
  }
}

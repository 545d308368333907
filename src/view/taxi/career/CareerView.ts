import { clamp, lerp } from '../../../model/core/geometry';
import type { CareerEvent } from '../../../model/taxi/career/CareerEvent';
import type { CareerWorld } from '../../../model/taxi/career/CareerWorld';
import { SIGHT, STOCK_CAB } from '../../../model/taxi/career/tuning';
import type { TaxiInput } from '../../../model/taxi/TaxiInput';
import { ViewClock } from '../../core/ViewClock';
import type { DrawOptions, GameView, Overlay } from '../../GameLook';
import { bakeCityAhead, drawCity } from '../city/drawCity';
import { SCREEN } from '../layout';
import { drawRain } from '../painters/rain';
import { CareerDrawContext, type SeenCareer, type SeenNight } from './CareerDrawContext';
import { Chatter } from './Chatter';
import { Dashboard } from './display/Dashboard';
import { drawAdvice, drawRemark, drawVerdict } from './display/notes';
import { drawSigns } from './display/signs';
import { Effects } from './Effects';
import { drawCab, drawRival, drawStreaks } from './painters/cab';
import { drawKerbside } from './painters/kerbside';
import { drawTraffic } from './painters/traffic';
import { drawDawn } from './scenery/dawn';
import { DISTRICTS } from './scenery/districts';
import { drawCrossings, drawFloods } from './scenery/features';
import { drawEpilogue, epilogueOverlay } from './screens/epilogue';
import { drawGarage } from './screens/garage';
import { garageOverlay } from './screens/garageOverlay';

/** The cab sinks down the screen as it gathers speed, which shows more of the road ahead. */
const CAMERA = { restY: SIGHT.aheadPx, fastY: SCREEN.height - SIGHT.behindPx, easing: 0.05 };
const FASTEST = STOCK_CAB.topSpeed + STOCK_CAB.boostSpeed;
const RUSH_EASING = 0.15;

/** Draws a career. It keeps the order of the layers; each painter knows one of them. */
export class CareerView implements GameView<CareerWorld, CareerEvent, TaxiInput> {
  private readonly clock = new ViewClock();
  private readonly dashboard = new Dashboard();
  private effects = new Effects();
  private chatter = new Chatter();
  /** It trails the cab's speed, and is null in a new view, which shows the world just as it is. */
  private cabScreenY: number | null = null;
  private rush = 0;

  advance(world: SeenCareer, events: readonly CareerEvent[]): void {
    const { night } = world;
    if (events.some(({ type }) => type === 'nightBegan')) {
      this.effects = new Effects();
      this.chatter = new Chatter();
    }
    this.clock.advance(world);
    this.cabScreenY = lerp(this.cabScreenY ?? settledY(night), settledY(night), CAMERA.easing);
    this.rush = lerp(this.rush, Number(night.cab.isBoosting && world.ending === null), RUSH_EASING);
    this.effects.advance(night, events, this.cabScreenY);
    this.chatter.advance(events);
  }

  draw(context: CanvasRenderingContext2D, world: SeenCareer, options: DrawOptions): void {
    const { phase, night, next } = world;
    const drawContext = new CareerDrawContext(
      context,
      world,
      options,
      this.clock,
      this.cabScreenY ?? settledY(night),
    );
    bakeCityAhead(DISTRICTS[(phase === 'garage' ? next : night).plan.district]);
    if (phase === 'garage') drawGarage(drawContext);
    else if (phase === 'epilogue') drawEpilogue(drawContext);
    else this.drawNight(drawContext);
  }

  overlay(world: SeenCareer, options: DrawOptions): Overlay<TaxiInput> | null {
    if (world.ending !== null) return null;
    if (world.phase === 'garage') return garageOverlay(world, options);
    return world.phase === 'epilogue' ? epilogueOverlay(world) : null;
  }

  private drawNight(drawContext: CareerDrawContext): void {
    const { context, night, world, reducedMotion, ticks } = drawContext;
    const { effects } = this;
    const wetness = Number(night.plan.isRaining === true);
    effects.shake.apply(context, reducedMotion, () => {
      drawCity(context, DISTRICTS[night.plan.district], drawContext.scroll, wetness);
      drawCrossings(drawContext);
      if (night.plan.hasLastFare) drawDawn(drawContext);
      effects.drawSkids(drawContext);
      drawFloods(drawContext);
      drawKerbside(drawContext);
      drawRival(drawContext);
      drawTraffic(drawContext);
      effects.drawWalker(drawContext);
      drawCab(drawContext);
      effects.drawParticles(drawContext);
    });
    drawRain(context, SCREEN, ticks, wetness);
    if (this.rush > 0.1) drawStreaks(drawContext, this.rush);
    effects.flash.draw(context, SCREEN, reducedMotion);

    const isDriving = world.phase === 'driving' && world.ending === null;
    if (isDriving) drawSigns(drawContext);
    this.dashboard.draw(drawContext);
    effects.popups.draw(context);
    if (this.chatter.remark !== null) drawRemark(drawContext, this.chatter.remark);
    if (isDriving) drawAdvice(drawContext);
    else if (drawContext.options.isInEvent !== true) drawVerdict(drawContext);
  }
}

function settledY({ cab }: SeenNight): number {
  return lerp(CAMERA.restY, CAMERA.fastY, clamp(cab.speed / FASTEST, 0, 1));
}

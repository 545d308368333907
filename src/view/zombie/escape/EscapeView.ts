import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { EscapeEvent } from '../../../model/zombie/escape/EscapeEvent';
import type { EscapeWorld } from '../../../model/zombie/escape/EscapeWorld';
import type { DealtWave } from '../../../model/zombie/escape/Terms';
import { FIELD } from '../../../model/zombie/tuning';
import type { ZombieInput } from '../../../model/zombie/ZombieInput';
import { bakeAhead } from '../../core/bakeAhead';
import { ViewClock } from '../../core/ViewClock';
import type { DrawOptions, GameView, Overlay } from '../../GameLook';
import { inset } from '../../widgets/rects';
import { hudOverlay } from '../hud/hudOverlay';
import { drawPartnerMarks, drawPickUpRing } from '../painters/partners';
import { drawRival } from '../painters/rival';
import { drawEpitaph } from '../posters/epitaph';
import { Ground } from '../scenery/Ground';
import { drawLights } from '../scenery/lighting';
import { drawWind } from '../scenery/wind';
import { EscapeDrawContext } from './EscapeDrawContext';
import { EscapeEffects } from './EscapeEffects';
import { EscapeHud } from './EscapeHud';
import { SURVIVOR_OUTFITS } from './figures';
import { drawWaveBanners } from './painters/banners';
import { drawArrivals, drawMarkedGround, drawMissiles, drawSignals } from './painters/dangers';
import { drawGadgets, drawLitter, drawRounds, drawSurvivor } from './painters/gear';
import { drawHelicopter, drawTaskGround, drawTaskMarks } from './painters/task';
import { drawBosses, drawUndead } from './painters/undead';
import { groundPictures, PLACE_LOOKS, sceneryOf } from './places/sceneryOf';
import { drawFlight, FLIGHT_FADE_TICKS } from './posters/flight';
import { counterOverlay } from './shop/counterOverlay';
import { drawShop } from './shop/drawShop';
import { SLIDE_TICKS } from './shop/layout';

const MOST_SHAKE_PX = 6;

/** Each wave begins on clean ground, so that cash and warnings never drown in old stains. */
interface Scenery {
  readonly wave: number;
  readonly ground: Ground;
  readonly effects: EscapeEffects;
}

/** Draws a run of Escape. It keeps the order of the layers; each painter knows one of them. */
export class EscapeView implements GameView<EscapeWorld, EscapeEvent, ZombieInput> {
  private readonly clock = new ViewClock();
  private hud: EscapeHud | undefined;
  private scenery: Scenery | undefined;
  /** The next wave's, which is made ready while the shop is open. */
  private coming: Scenery | undefined;

  advance(world: ReadOnly<EscapeWorld>, events: readonly EscapeEvent[]): void {
    this.clock.advance(world);
    this.sceneryOf(world).effects.advance(world, events);
  }

  draw(context: CanvasRenderingContext2D, world: ReadOnly<EscapeWorld>, options: DrawOptions): void {
    const isStill = world.phase === 'shopping' || world.phase === 'flying' || world.ending !== null;
    const drawContext = new EscapeDrawContext(
      context,
      world,
      isStill ? { ...options, blend: 1 } : options,
      this.clock,
    );
    const { reducedMotion, ticksSinceEnd } = drawContext;
    const scenery = this.sceneryOf(world);
    if (world.phase !== 'flying' || world.phaseTicks < FLIGHT_FADE_TICKS) {
      scenery.effects.shake.apply(context, reducedMotion, () => drawArena(drawContext, scenery));
      scenery.effects.flash.draw(context, FIELD, reducedMotion);
    }

    if (world.phase === 'flying') {
      drawFlight(
        context,
        world.players.map(({ who }) => who),
        world.phaseTicks + ticksSinceEnd,
      );
    } else if (world.phase === 'shopping') {
      drawShop(drawContext);
      if (world.phaseTicks >= SLIDE_TICKS) this.prepareNextWave(world);
    } else {
      (this.hud ??= new EscapeHud(drawContext.isForTwo)).draw(drawContext);
      drawWaveBanners(drawContext);
    }
    if (world.outcome === 'lost') drawEpitaph(context, ticksSinceEnd);
  }

  overlay(world: ReadOnly<EscapeWorld>, options: DrawOptions): Overlay<ZombieInput> | null {
    const { phase, phaseTicks, ending, players } = world;
    if (ending !== null) return null;
    if (phase === 'fighting') return hudOverlay(players, options);
    return phase === 'shopping' && phaseTicks >= SLIDE_TICKS ? counterOverlay(world, options) : null;
  }

  /** What has stained the ground stays on it. */
  rewound(): EscapeView {
    const view = new EscapeView();
    view.scenery = this.scenery && { ...this.scenery, effects: new EscapeEffects(this.scenery.ground) };
    return view;
  }

  private sceneryOf({ arena: { wave, plan } }: ReadOnly<EscapeWorld>): Scenery {
    if (this.scenery?.wave === wave.number) return this.scenery;
    const { coming } = this;
    return (this.scenery = coming?.wave === wave.number ? coming : newScenery(wave, plan.rows));
  }

  private prepareNextWave({ nextWave, nextPlan }: ReadOnly<EscapeWorld>): void {
    if (nextWave === null || this.coming?.wave === nextWave.number) return;
    const { ground } = (this.coming = newScenery(nextWave, nextPlan.rows));
    bakeAhead(() => groundPictures(nextWave.place, ground));
  }
}

function newScenery({ number, place }: ReadOnly<DealtWave>, rows: readonly string[]): Scenery {
  const ground = new Ground(sceneryOf(place, rows));
  return { wave: number, ground, effects: new EscapeEffects(ground) };
}

/** What can hurt is drawn over the players' own fire, however wild a build has grown. */
function drawArena(drawContext: EscapeDrawContext, { ground, effects }: Scenery): void {
  const { context, world, visible } = drawContext;
  const { darkness, hasWind } = PLACE_LOOKS[world.arena.wave.place];
  context.translate(-visible.x, -visible.y);
  ground.draw(context, inset(visible, -MOST_SHAKE_PX), darkness);
  if (hasWind) drawWind(drawContext);
  drawLights(drawContext, ground.lamps, effects.flares, darkness);
  effects.gunfire.drawCasings(context);
  drawTaskGround(drawContext);
  drawRival(drawContext, world.level, SURVIVOR_OUTFITS[world.player.who]);
  drawLitter(drawContext);
  drawMarkedGround(drawContext);
  drawArrivals(drawContext);
  effects.deaths.draw(context);
  drawHelicopter(drawContext);
  drawUndead(drawContext);
  drawGadgets(drawContext);
  drawRounds(drawContext);
  effects.draw(context);

  drawSignals(drawContext);
  drawBosses(drawContext);
  drawPickUpRing(drawContext);
  for (const player of world.players.toSorted((a, b) => b.y - a.y))
    drawSurvivor(drawContext, player, effects.gunfire.recoilsPx[player.seat]);
  drawMissiles(drawContext);
  drawTaskMarks(drawContext);
  drawPartnerMarks(drawContext);
}

import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { EscapeEvent } from '../../../model/zombie/escape/EscapeEvent';
import type { EscapeWorld } from '../../../model/zombie/escape/EscapeWorld';
import { FIELD } from '../../../model/zombie/tuning';
import type { ZombieInput } from '../../../model/zombie/ZombieInput';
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
import { PLACE_LOOKS, sceneryOf } from './places/sceneryOf';
import { drawFlight, FLIGHT_FADE_TICKS } from './posters/flight';
import { counterOverlay } from './shop/counterOverlay';
import { drawShop } from './shop/drawShop';
import { SLIDE_TICKS } from './shop/layout';

const MOST_SHAKE_PX = 6;

/** Each wave begins on clean ground, so that cash and warnings never drown in old stains. */
interface Stage {
  readonly wave: number;
  readonly ground: Ground;
  readonly effects: EscapeEffects;
}

/** Draws a run of Escape. It keeps the order of the layers; each painter knows one of them. */
export class EscapeView implements GameView<EscapeWorld, EscapeEvent, ZombieInput> {
  private readonly clock = new ViewClock();
  private hud: EscapeHud | undefined;
  private stage: Stage | undefined;

  advance(world: ReadOnly<EscapeWorld>, events: readonly EscapeEvent[]): void {
    this.clock.advance(world);
    this.stageOf(world).effects.advance(world, events);
  }

  draw(context: CanvasRenderingContext2D, world: ReadOnly<EscapeWorld>, options: DrawOptions): void {
    const isStill = world.stage === 'shopping' || world.stage === 'flying' || world.ending !== null;
    const drawContext = new EscapeDrawContext(
      context,
      world,
      isStill ? { ...options, blend: 1 } : options,
      this.clock,
    );
    const { reducedMotion, ticksSinceEnd } = drawContext;
    const stage = this.stageOf(world);
    if (world.stage !== 'flying' || world.stageTicks < FLIGHT_FADE_TICKS) {
      stage.effects.shake.apply(context, reducedMotion, () => drawSite(drawContext, stage));
      stage.effects.flash.draw(context, FIELD, reducedMotion);
    }

    if (world.stage === 'flying') {
      drawFlight(
        context,
        world.players.map(({ who }) => who),
        world.stageTicks + ticksSinceEnd,
      );
    } else if (world.stage === 'shopping') {
      drawShop(drawContext);
    } else {
      (this.hud ??= new EscapeHud(drawContext.isForTwo)).draw(drawContext);
      drawWaveBanners(drawContext);
    }
    if (world.outcome === 'lost') drawEpitaph(context, ticksSinceEnd);
  }

  overlay(world: ReadOnly<EscapeWorld>, options: DrawOptions): Overlay<ZombieInput> | null {
    const { stage, stageTicks, ending, players } = world;
    if (ending !== null) return null;
    if (stage === 'fighting') return hudOverlay(players, options);
    return stage === 'shopping' && stageTicks >= SLIDE_TICKS ? counterOverlay(world, options) : null;
  }

  /** What has stained the ground stays on it. */
  rewound(): EscapeView {
    const view = new EscapeView();
    view.stage = this.stage && { ...this.stage, effects: new EscapeEffects(this.stage.ground) };
    return view;
  }

  private stageOf({ arena: { wave, plan } }: ReadOnly<EscapeWorld>): Stage {
    if (this.stage?.wave === wave.number) return this.stage;
    const ground = new Ground(sceneryOf(wave.place, plan.rows));
    return (this.stage = { wave: wave.number, ground, effects: new EscapeEffects(ground) });
  }
}

/** What can hurt is drawn over the players' own fire, however wild a build has grown. */
function drawSite(drawContext: EscapeDrawContext, { ground, effects }: Stage): void {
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

import type { ReadOnly } from '../../model/core/ReadOnly';
import type { CyberionEvent } from '../../model/cyberion/CyberionEvent';
import type { CyberionInput } from '../../model/cyberion/CyberionInput';
import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import { FIELD } from '../../model/cyberion/tuning';
import { withOpacity } from '../core/canvas';
import { ViewClock } from '../core/ViewClock';
import type { DrawOptions, GameView, Overlay } from '../GameLook';
import { COLOURS } from './colours';
import { CyberionDrawContext } from './CyberionDrawContext';
import { Effects } from './Effects';
import { FlyingItems } from './FlyingItems';
import { closingOverlayOf, overlayOf } from './overlay/overlayOf';
import { CLASH_PHRASES, drawBurst, drawClash, drawEnergyAndLosses } from './painters/comic';
import { drawFigures } from './painters/figures';
import { fill, WHOLE_FIELD } from './painters/fill';
import { drawGhostHero } from './painters/hero';
import { drawFixtureMarks, drawHud, drawWays } from './painters/hud';
import { drawMap } from './painters/map';
import { descentOf, drawClosing, drawOpening } from './painters/openingAndClosing';
import { CLIMATES } from './scenery/climates';
import { ScenePainter } from './scenery/ScenePainter';
import { drawWeather } from './scenery/weather';
import { darknessOf, heroPose, type Pose } from './staging';

/** Draws a run of Cyberion. It keeps the order of the layers; the prose and the buttons are the overlay's. */
export class CyberionView implements GameView<CyberionWorld, CyberionEvent, CyberionInput> {
  private readonly clock = new ViewClock();
  private readonly effects = new Effects();
  private readonly flyingItems = new FlyingItems();

  advance(world: ReadOnly<CyberionWorld>, events: readonly CyberionEvent[]): void {
    this.clock.advance(world);
    this.effects.advance(world, events);
    this.flyingItems.advance(world, events);
  }

  draw(context: CanvasRenderingContext2D, world: ReadOnly<CyberionWorld>, options: DrawOptions): void {
    const drawContext = new CyberionDrawContext(context, world, options, this.clock);
    const { phase, panel } = world;
    const { settings } = world.adventure;
    fill(context, WHOLE_FIELD, COLOURS.black);
    if (phase.name === 'intro') {
      if (descentOf(world) > 0 || settings.hasOwnWorld)
        this.drawScene(drawContext, world.narration.hasMore ? null : heroPose(world, 0));
      drawOpening(drawContext);
    } else if (phase.name === 'moment') {
      drawMoment(drawContext, phase.picture);
    } else if (phase.name === 'fighting' && phase.fight.stage === 'clash') {
      const { lastClash, stageTicks } = phase.fight;
      this.effects.shake.apply(context, options.reducedMotion, () =>
        settings.isReworded(CLASH_PHRASES[lastClash.word])
          ? drawBurst(context, lastClash.word)
          : drawClash(context, lastClash.word, stageTicks),
      );
    } else {
      const pose = heroPose(world, drawContext.blend);
      this.drawScene(drawContext, this.flyingItems.isHeldUp ? { ...pose, stance: 'heroLifting' } : pose);
      drawHud(drawContext);
      this.flyingItems.draw(drawContext);
      if (panel?.kind === 'map') drawMap(drawContext, panel);
    }
    if (world.outcome !== 'playing') drawClosing(drawContext);
  }

  overlay(world: ReadOnly<CyberionWorld>, options: DrawOptions): Overlay<CyberionInput> | null {
    return world.outcome === 'playing'
      ? overlayOf(world, options, this.effects.notices)
      : closingOverlayOf(world);
  }

  private drawScene(drawContext: CyberionDrawContext, pose: Pose | null): void {
    const { context, world, pictures } = drawContext;
    const { ghost } = drawContext.options;
    const { phase, ticks } = world;
    const scene = drawContext.appearances.ofScene(world.journey.scene);
    const scenery = ScenePainter.of(pictures);
    scenery.drawBack(context, scene, ticks);
    scenery.bakeAround(scene, (id) => drawContext.appearances.ofScene(world.adventure.scene(id)));
    if (ghost?.place === scene.id) drawGhostHero(drawContext, ghost);
    drawFigures(drawContext, pose);
    scenery.drawFront(context, scene);
    if (scene.backdrop === undefined) drawWeather(context, CLIMATES[scene.sky].weather, ticks);
    this.effects.draw(drawContext);
    if (phase.name === 'exploring') drawFixtureMarks(drawContext);
    if (phase.name === 'exploring') drawWays(drawContext);
    if (phase.name === 'fighting') drawEnergyAndLosses(drawContext, phase.fight);
    drawDarkness(drawContext);
  }
}

function drawMoment(drawContext: CyberionDrawContext, path: string): void {
  const { context, world, pictures } = drawContext;
  const picture = pictures.find(path);
  if (picture !== undefined) context.drawImage(picture, 0, 0, FIELD.width, FIELD.height);
  drawWeather(context, 'glitter', world.ticks);
  drawDarkness(drawContext);
}

function drawDarkness({ context, world }: CyberionDrawContext): void {
  withOpacity(context, darknessOf(world), () => fill(context, WHOLE_FIELD, COLOURS.abyss));
}

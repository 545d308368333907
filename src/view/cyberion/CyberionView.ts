import type { CyberionEvent } from '../../model/cyberion/CyberionEvent';
import type { CyberionInput } from '../../model/cyberion/CyberionInput';
import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import { FIELD } from '../../model/cyberion/tuning';
import { withOpacity } from '../core/canvas';
import type { DrawOptions, GameView, Overlay } from '../GameLook';
import { AdventurePictures } from './AdventurePictures';
import { COLOURS } from './colours';
import { Effects } from './Effects';
import { Flights } from './Flights';
import { overlayOf } from './overlay/overlayOf';
import { drawChart } from './painters/chart';
import { drawClash, drawTolls } from './painters/comic';
import { drawFigures } from './painters/figures';
import { fill, WHOLE_FIELD } from './painters/fill';
import { drawHud, drawWays } from './painters/hud';
import { descentOf, drawClosing, drawOpening } from './painters/bookends';
import { CLIMATES } from './scenery/climates';
import { SetPainter } from './scenery/SetPainter';
import { drawWeather } from './scenery/weather';
import type { Seen } from './Seen';
import { darknessOf, heroPose, type Pose } from './staging';

/** Draws the picture. Its prose and its buttons are the overlay's. */
export class CyberionView implements GameView<CyberionWorld, CyberionEvent, CyberionInput> {
  private readonly effects = new Effects();
  private readonly flights = new Flights();
  private ticksSinceEnd = 0;

  advance(world: Seen, events: readonly CyberionEvent[]): void {
    this.effects.advance(world, events);
    this.flights.advance(world, events);
    if (world.outcome !== 'playing') this.ticksSinceEnd++;
  }

  draw(context: CanvasRenderingContext2D, world: Seen, options: DrawOptions): void {
    const { phase, panel, ticks } = world;
    const pictures = AdventurePictures.of(world.adventure.pictures);
    fill(context, WHOLE_FIELD, COLOURS.black);
    if (phase.name === 'intro') {
      const pose = world.narration.hasMore ? null : heroPose(world, 0);
      if (descentOf(world) > 0) this.drawScene(context, world, pictures, pose);
      drawOpening(context, world, options.reducedMotion);
    } else if (phase.name === 'moment') {
      const picture = pictures.find(phase.picture);
      if (picture !== undefined) context.drawImage(picture, 0, 0, FIELD.width, FIELD.height);
      drawWeather(context, 'glitter', ticks);
      drawDarkness(context, world);
    } else if (phase.name === 'fighting' && phase.fight.stage === 'clash') {
      const { word, stageTicks } = phase.fight;
      this.effects.shake.apply(context, options.reducedMotion, () => drawClash(context, word, stageTicks));
    } else {
      const pose = heroPose(world, options.blend);
      this.drawScene(
        context,
        world,
        pictures,
        this.flights.isHeldUp ? { ...pose, stance: 'heroLifting' } : pose,
      );
      drawHud(context, world, pictures);
      this.flights.draw(context, pictures);
      if (panel?.kind === 'map') drawChart(context, panel, world, pictures);
    }
    if (world.outcome !== 'playing') drawClosing(context, world, this.ticksSinceEnd);
  }

  overlay(world: Seen, options: DrawOptions): Overlay<CyberionInput> | null {
    return world.outcome === 'playing' ? overlayOf(world, options) : null;
  }

  private drawScene(
    context: CanvasRenderingContext2D,
    world: Seen,
    pictures: AdventurePictures,
    pose: Pose | null,
  ): void {
    const { phase, ticks } = world;
    const { scene } = world.journey;
    const set = SetPainter.of(pictures);
    set.drawBack(context, scene, ticks);
    drawFigures(context, world, pictures, pose);
    set.drawFront(context, scene);
    drawWeather(context, CLIMATES[scene.sky].weather, ticks);
    this.effects.draw(context, pictures);
    if (phase.name === 'exploring') drawWays(context, world.ways, ticks);
    if (phase.name === 'fighting') drawTolls(context, world, phase.fight, pictures);
    drawDarkness(context, world);
  }
}

function drawDarkness(context: CanvasRenderingContext2D, world: Seen): void {
  withOpacity(context, darknessOf(world), () => fill(context, WHOLE_FIELD, COLOURS.abyss));
}

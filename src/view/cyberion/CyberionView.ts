import type { CyberionEvent } from '../../model/cyberion/CyberionEvent';
import type { CyberionInput } from '../../model/cyberion/CyberionInput';
import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import { FIELD } from '../../model/cyberion/tuning';
import { withOpacity } from '../core/canvas';
import type { DrawOptions, GameView, Overlay } from '../GameLook';
import { Album } from './Album';
import { COLOURS } from './colours';
import { Effects } from './Effects';
import { overlayOf } from './overlay/overlayOf';
import { drawChart } from './painters/chart';
import { drawClash, drawTolls } from './painters/comic';
import { drawFigures } from './painters/figures';
import { fill, WHOLE_FIELD } from './painters/fill';
import { drawHud, drawWays } from './painters/hud';
import { drawPlanet } from './painters/intro';
import { CLIMATES } from './scenery/climates';
import { SetPainter } from './scenery/SetPainter';
import { drawWeather } from './scenery/weather';
import type { Seen } from './Seen';
import { darknessOf } from './staging';

/** Draws the picture. Its prose and its buttons are the overlay's. */
export class CyberionView implements GameView<CyberionWorld, CyberionEvent, CyberionInput> {
  private readonly effects = new Effects();
  private set: SetPainter | undefined;

  advance(world: Seen, events: readonly CyberionEvent[]): void {
    this.effects.advance(world, events);
  }

  draw(context: CanvasRenderingContext2D, world: Seen, options: DrawOptions): void {
    const { phase, panel, ticks } = world;
    const album = Album.of(world.adventure.pictures);
    fill(context, WHOLE_FIELD, COLOURS.black);
    if (phase.name === 'intro') {
      drawPlanet(context, ticks);
    } else if (phase.name === 'moment') {
      const picture = album.find(phase.picture);
      if (picture !== undefined) context.drawImage(picture, 0, 0, FIELD.width, FIELD.height);
      withOpacity(context, darknessOf(world), () => fill(context, WHOLE_FIELD, COLOURS.abyss));
    } else if (phase.name === 'fighting' && phase.fight.stage === 'clash') {
      const { word, stageTicks } = phase.fight;
      this.effects.shake.apply(context, options.reducedMotion, () => drawClash(context, word, stageTicks));
    } else {
      this.drawScene(context, world, album, options.blend);
      drawHud(context, world);
      if (panel?.kind === 'map') drawChart(context, panel, world.journey.scene.id, ticks);
    }
  }

  overlay(world: Seen, options: DrawOptions): Overlay<CyberionInput> {
    return overlayOf(world, options);
  }

  private drawScene(context: CanvasRenderingContext2D, world: Seen, album: Album, blend: number): void {
    const { phase, ticks } = world;
    const { scene } = world.journey;
    this.set ??= new SetPainter(album);
    this.set.drawBack(context, scene, ticks);
    drawFigures(context, world, album, blend);
    this.set.drawFront(context, scene);
    drawWeather(context, CLIMATES[scene.sky], ticks);
    this.effects.particles.draw(context);
    if (phase.name === 'exploring') drawWays(context, world.ways, ticks);
    if (phase.name === 'fighting') drawTolls(context, world, phase.fight, album);
    withOpacity(context, darknessOf(world), () => fill(context, WHOLE_FIELD, COLOURS.abyss));
  }
}

import type { GalagaEvent } from '../../model/galaga/GalagaEvent';
import type { GalagaInput } from '../../model/galaga/GalagaInput';
import type { GalagaWorld } from '../../model/galaga/GalagaWorld';
import { FIELD } from '../../model/galaga/tuning';
import { PALETTE } from '../core/palette';
import { Readout } from '../core/Readout';
import type { DrawOptions, GameView } from '../GameLook';
import { Effects } from './effects/Effects';
import { Trails } from './effects/Trails';
import { BOTTOM_STRIP } from './hud/bottomStrip';
import { TOP_STRIP } from './hud/topStrip';
import type { Moment, WorldView } from './Moment';
import { drawFire, drawWarnings } from './painters/attacks';
import { drawBanner } from './painters/banners';
import { drawControlsHint } from './painters/controlsHint';
import { drawCountdown } from './painters/countdown';
import { FighterPainter } from './painters/FighterPainter';
import { MothershipPainter } from './painters/MothershipPainter';
import { ShipPainter } from './painters/ShipPainter';
import { drawEnemyShots, drawPlayerShots, drawPowerUps } from './painters/shots';
import { Sky } from './sky/Sky';

/** Draws a run of Star Swarm. It keeps the order of the layers; each painter knows one of them. */
export class GalagaView implements GameView<GalagaWorld, GalagaEvent, GalagaInput> {
  private readonly sky = new Sky();
  private readonly effects = new Effects();
  private readonly trails = new Trails(this.effects);
  private readonly ship = new ShipPainter();
  private readonly fighters = new FighterPainter();
  private readonly mothership = new MothershipPainter();
  private readonly strips = [new Readout(TOP_STRIP), new Readout(BOTTOM_STRIP)];
  private ticks = 0;
  private ticksSinceEnd = 0;

  advance(world: WorldView, events: readonly GalagaEvent[]): void {
    this.ticks++;
    if (world.ending !== null) this.ticksSinceEnd++;
    this.sky.advance(world);
    this.effects.advance(events, world.ship);
    this.trails.advance(world, this.ticks);
    this.ship.advance(events);
    this.fighters.advance(world, events, this.ticks);
    this.mothership.advance(events);
  }

  draw(context: CanvasRenderingContext2D, world: WorldView, options: DrawOptions): void {
    const { reducedMotion } = options;
    // A world that has ended no longer moves, so there is nothing to blend.
    const blend = world.ending === null ? options.blend : 1;
    const moment: Moment = { context, world, ticks: this.ticks, options, blend, reducedMotion };

    this.sky.draw(moment);
    drawCountdown(moment);
    drawControlsHint(moment);
    this.effects.shake.apply(context, reducedMotion, () => this.drawBattle(moment));
    this.effects.flash.draw(context, FIELD, reducedMotion);
    for (const strip of this.strips) strip.draw(context, moment);
    drawRails(context);
    drawBanner(moment, this.ticksSinceEnd);
  }

  /** Enemy shots come last, so that nothing can hide one. */
  private drawBattle(moment: Moment): void {
    const { context, world, reducedMotion } = moment;
    const { mothership } = world.field;
    this.trails.draw(context);
    if (mothership !== null) {
      drawWarnings(moment, mothership);
      this.mothership.draw(moment, mothership);
      drawFire(moment, mothership);
    }
    drawPlayerShots(moment);
    this.fighters.draw(moment);
    this.ship.draw(moment);
    this.effects.draw(context, reducedMotion);
    drawPowerUps(moment);
    drawEnemyShots(moment);
  }
}

/** They tell the field's sky from the side art's. */
function drawRails(context: CanvasRenderingContext2D): void {
  context.fillStyle = PALETTE.slate;
  for (const x of [0, FIELD.width - 1]) context.fillRect(x, 0, 1, FIELD.height);
}

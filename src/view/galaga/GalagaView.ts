import type { ReadOnly } from '../../model/core/ReadOnly';
import type { GalagaEvent } from '../../model/galaga/GalagaEvent';
import type { GalagaInput } from '../../model/galaga/GalagaInput';
import type { GalagaWorld } from '../../model/galaga/GalagaWorld';
import { FIELD } from '../../model/galaga/tuning';
import { DrawContext } from '../core/DrawContext';
import { PALETTE } from '../core/palette';
import { Readout } from '../core/Readout';
import { ViewClock } from '../core/ViewClock';
import type { DrawOptions, GameView, Overlay } from '../GameLook';
import { Effects } from './effects/Effects';
import { Trails } from './effects/Trails';
import type { GalagaDrawContext } from './GalagaDrawContext';
import { BOTTOM_STRIP } from './hud/bottomStrip';
import { drawChains } from './hud/chains';
import { TEAM_STRIP } from './hud/teamStrip';
import { TOP_STRIP } from './hud/topStrip';
import { drawFire, drawWarnings } from './painters/attacks';
import { drawBanner } from './painters/banners';
import { drawControlsHint } from './painters/controlsHint';
import { drawCountdown } from './painters/countdown';
import { drawDarkness } from './painters/darkness';
import { FighterPainter } from './painters/FighterPainter';
import { drawHazard } from './painters/hazards';
import { MothershipPainter } from './painters/MothershipPainter';
import { drawSeatTags } from './painters/seatTags';
import { drawGhostShip, ShipPainter } from './painters/ShipPainter';
import { drawEnemyShots, drawPlayerShots, drawPowerUps } from './painters/shots';
import { bakeSectorsAhead } from './picturesAhead';
import { Sky } from './sky/Sky';
import { drawChoice } from './voyage/choices';
import { drawEnding } from './voyage/endings';
import { voyageOverlay } from './voyage/voyageOverlay';

/** Draws a run of Star Swarm. It keeps the order of the layers; each painter knows one of them. */
export class GalagaView implements GameView<GalagaWorld, GalagaEvent, GalagaInput> {
  private readonly clock = new ViewClock();
  private readonly sky = new Sky();
  private readonly effects = new Effects();
  private readonly trails = new Trails(this.effects);
  private readonly ships = new ShipPainter();
  private readonly fighters = new FighterPainter();
  private readonly mothership = new MothershipPainter();
  private readonly topStrip = new Readout(TOP_STRIP);
  private readonly bottomStrip = new Readout(BOTTOM_STRIP);
  private readonly teamStrip = new Readout(TEAM_STRIP);

  advance(world: ReadOnly<GalagaWorld>, events: readonly GalagaEvent[]): void {
    this.clock.advance(world);
    this.sky.advance(world);
    this.effects.advance(events, world);
    this.trails.advance(world, this.clock.ticks);
    this.ships.advance(events);
    this.fighters.advance(world, events, this.clock.ticks);
    this.mothership.advance(events);
    if (world.voyage !== null && world.campaign.phaseTicks === 1) bakeSectorsAhead(world.voyage);
  }

  draw(context: CanvasRenderingContext2D, world: ReadOnly<GalagaWorld>, options: DrawOptions): void {
    const { reducedMotion } = options;
    const drawContext = new DrawContext<GalagaWorld>(context, world, options, this.clock);

    this.sky.draw(drawContext);
    drawCountdown(drawContext);
    drawControlsHint(drawContext);
    const { choice, voyage, victory, campaign, ending } = world;
    if (choice !== null && voyage !== null && ending === null) {
      drawChoice(drawContext, choice, voyage);
    } else {
      this.effects.shake.apply(context, reducedMotion, () => this.drawBattle(drawContext));
      this.effects.flash.draw(context, FIELD, reducedMotion);
      drawChains(drawContext);
    }
    if (victory !== null && (campaign.isAtRest || ending !== null)) drawEnding(drawContext, victory);
    this.topStrip.draw(context, drawContext);
    (world.field.team.isPair ? this.teamStrip : this.bottomStrip).draw(context, drawContext);
    drawRails(context);
    drawBanner(drawContext);
  }

  overlay(world: ReadOnly<GalagaWorld>): Overlay<GalagaInput> | null {
    return voyageOverlay(world);
  }

  /** Enemy shots come last, so that nothing can hide one. */
  private drawBattle(drawContext: GalagaDrawContext): void {
    const { context, world, reducedMotion } = drawContext;
    const { mothership } = world.field;
    drawGhostShip(drawContext);
    drawHazard(drawContext);
    this.trails.draw(context);
    // In the dark the fighters are hidden, but never a mothership or its warnings.
    const isDark = world.field.hazard?.kind === 'darkness';
    if (isDark) this.fighters.draw(drawContext);
    drawDarkness(drawContext);
    if (mothership !== null) {
      drawWarnings(drawContext, mothership);
      this.mothership.draw(drawContext, mothership);
      drawFire(drawContext, mothership);
    }
    drawPlayerShots(drawContext);
    if (!isDark) this.fighters.draw(drawContext);
    this.ships.draw(drawContext);
    drawSeatTags(drawContext);
    this.effects.draw(context, reducedMotion);
    drawPowerUps(drawContext);
    drawEnemyShots(drawContext);
  }
}

/** They tell the field's sky from the side art's. */
function drawRails(context: CanvasRenderingContext2D): void {
  context.fillStyle = PALETTE.slate;
  for (const x of [0, FIELD.width - 1]) context.fillRect(x, 0, 1, FIELD.height);
}

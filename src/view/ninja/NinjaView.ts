import type { ReadOnly } from '../../model/core/ReadOnly';
import type { NinjaEvent } from '../../model/ninja/NinjaEvent';
import type { NinjaInput } from '../../model/ninja/NinjaInput';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { bakeAhead } from '../core/bakeAhead';
import { PALETTE } from '../core/palette';
import { ViewClock } from '../core/ViewClock';
import type { DrawOptions, GameView, Overlay } from '../GameLook';
import { Label } from '../widgets/Label';
import { inset, rect } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import { Effects } from './Effects';
import { FIELD, TEACHER_BAR, VIEWPORT } from './layout';
import { drawDawn } from './night/dawn';
import { drawSenses } from './night/senses';
import { NinjaDrawContext } from './NinjaDrawContext';
import { drawDrift } from './painters/air';
import { drawBanner } from './painters/banners';
import { clipToSecondPane, drawDivider } from './painters/divider';
import { coveredByEachDoor, drawDoors } from './painters/doors';
import { drawFestival } from './painters/festival';
import { drawGuides } from './painters/guides';
import { drawHud, drawTeacher } from './painters/hud';
import { drawMatchBanner } from './painters/matchBanners';
import { drawMatchHud } from './painters/matchHud';
import { drawRanges } from './painters/ranges';
import { drawTitleBoard, TITLE_AREA } from './painters/titleBoard';
import { drawVillage } from './painters/village';
import { drawWater } from './painters/water';
import { teacherSays, withKeys } from './teacherSays';
import { drawTerrain, terrainPictures } from './terrain/drawTerrain';

/** Into a phase, when its doors and banner have stopped moving. */
const BAKING_TICK = 60;

const SPEECH = rect(38, TEACHER_BAR.y + 4, TEACHER_BAR.width - 44, TEACHER_BAR.height - 7);

const SPEECH_GROUND: Widget = { area: SPEECH, paint: (painter) => painter.fill(SPEECH, PALETTE.night) };

/** Draws a run of Sakura. It keeps the order of the layers; each painter knows one of them. */
export class NinjaView implements GameView<NinjaWorld, NinjaEvent, NinjaInput> {
  private readonly clock = new ViewClock();
  private effects = new Effects();

  private speech = { line: '', sinceTick: 0 };

  advance(world: ReadOnly<NinjaWorld>, events: readonly NinjaEvent[]): void {
    this.clock.advance(world);
    if (world.phase.name === 'ready' && world.phaseTicks === 0) this.effects = new Effects();
    const line = teacherSays(world);
    if (line !== this.speech.line) this.speech = { line, sinceTick: this.clock.ticks };

    if (world.phaseTicks === BAKING_TICK) bakeGroundAhead(world);
    this.effects.advance();
    const { map } = world.currentLevel;
    const { player, players } = world.village;
    for (const event of events) {
      const winner = 'winner' in event && event.winner !== null ? players[event.winner] : undefined;
      this.effects.answer(
        event,
        map.positionOf((winner ?? player).cell),
        world.match === null ? 'YORU +1' : 'STOLEN',
      );
    }
  }

  draw(context: CanvasRenderingContext2D, world: ReadOnly<NinjaWorld>, options: DrawOptions): void {
    const drawContext = new NinjaDrawContext(context, world, options, this.clock);
    const { cameras, divider } = drawContext.panes;
    const [, secondCamera] = cameras;
    this.drawPane(drawContext);
    if (divider !== null && secondCamera !== undefined) {
      context.save();
      clipToSecondPane(context, divider);
      drawContext.camera = secondCamera;
      this.drawPane(drawContext);
      context.restore();
      drawDivider(context, divider);
    }
    this.effects.flash.draw(context, FIELD, options.reducedMotion);
    drawGuides(drawContext);
    if (world.hasGraduated) drawFestival(context, drawContext.phaseTicks);
    else if (world.hasFinished) drawDawn(context, drawContext.phaseTicks);
    if (world.match === null) drawBanner(drawContext);
    else drawMatchBanner(drawContext, world.match);
    drawDoors(drawContext);
    if (world.match === null) drawHud(drawContext);
    else drawMatchHud(drawContext);
    if (world.phase.name === 'ready') drawTitleBoard(drawContext);
    drawTeacher(context, this.clock.ticks - this.speech.sinceTick);
  }

  /** The teacher's words and the level's name: a map's author may write them in any script. */
  overlay(world: ReadOnly<NinjaWorld>, options: DrawOptions): Overlay<NinjaInput> {
    const line = withKeys(
      teacherSays(world),
      ...world.village.players.map(
        ({ seat }) =>
          (action: string) =>
            options.labelFor(action, seat),
      ),
    );
    const title = world.phase.name === 'ready' ? world.course.nameAt(world.level) : null;
    return {
      revision: `${title} ${line}`,
      compose: () => {
        const speech = new Label(SPEECH, line, {
          size: 9,
          colour: PALETTE.cream,
          wrap: true,
          middle: true,
          attributes: { role: 'status' },
        });
        if (title === null) return { widgets: [SPEECH_GROUND, speech] };
        return {
          widgets: [
            SPEECH_GROUND,
            speech,
            new Label(TITLE_AREA, title, { tag: 'h2', size: 13, align: 'center', colour: PALETTE.pink }),
          ],
        };
      },
    };
  }

  private drawPane(drawContext: NinjaDrawContext): void {
    const { context, world, level, camera, reducedMotion } = drawContext;
    this.effects.shake.apply(context, reducedMotion, () => {
      context.translate(VIEWPORT.x - camera.x, VIEWPORT.y - camera.y);
      // As the doors open, the ground is baked a strip at a time.
      drawTerrain(context, level, inset(camera, coveredByEachDoor(drawContext), 0));
      drawWater(drawContext);
      if (level.hasSightLines) drawSenses(drawContext);
      else if (world.showsRanges) drawRanges(drawContext);
      this.effects.drawPuffs(context);
      drawVillage(drawContext);
      this.effects.draw(context);
      if (!reducedMotion) drawDrift(context, level.settings.season, camera, this.clock.ticks);
    });
  }
}

function bakeGroundAhead({ phase, outcome, course, level, currentLevel }: ReadOnly<NinjaWorld>): void {
  if (phase.name === 'ready') bakeAhead(() => terrainPictures(currentLevel));
  if (outcome === 'playing' && (phase.name === 'cleared' || phase.name === 'roundOver'))
    bakeAhead(() => terrainPictures(course.levelAt(level + 1)));
}

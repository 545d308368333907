import { centreOf, type Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { FIELD } from '../../../model/galaga/tuning';
import type { Choice } from '../../../model/galaga/voyage/Choice';
import type { Loadout } from '../../../model/galaga/voyage/Loadout';
import type { ModuleGroup, ModuleId } from '../../../model/galaga/voyage/modules';
import { MODULE_NAMES } from '../../../model/galaga/voyage/tuning';
import type { Voyage } from '../../../model/galaga/voyage/Voyage';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { GOLD_TEXT } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { LIVERIES } from '../liveries';
import { drawEnlarged } from '../posters/props';
import { moduleSheet } from '../sheets';
import { drawOption } from './drawOption';
import { HEADING_Y, LOADOUT_Y, MODULE_DETAILS, optionArea, PROMPT_Y } from './layout';
import { drawStarMap } from './starMap';

const CENTRED = { align: 'centre', outline: PALETTE.ink } as const;
const EMBLEM_SCALE = 3;
const FITTED_GAP_PX = 13;
const GROUP_COLOURS: Record<ModuleGroup, string> = {
  gun: PALETTE.gold,
  bomb: PALETTE.orange,
  shield: PALETTE.cyan,
  capture: PALETTE.pink,
  engine: PALETTE.lime,
};

/** The picture of a choice between modules or between sectors. Its prose and its buttons are an overlay. */
export function drawChoice(
  drawContext: GalagaDrawContext,
  choice: ReadOnly<Choice>,
  voyage: ReadOnly<Voyage>,
): void {
  const { context } = drawContext;
  const { offer, cursor } = choice;
  context.fillStyle = `${PALETTE.ink}d0`;
  context.fillRect(0, 0, FIELD.width, FIELD.height);
  const heading = offer.kind === 'module' ? 'PICK A MODULE' : 'STAR MAP';
  FONT.draw(context, heading, FIELD.width / 2, HEADING_Y, { ...CENTRED, colour: GOLD_TEXT, scale: 2 });
  for (const index of offer.options.keys()) drawOption(context, optionArea(offer, index), index === cursor);

  if (offer.kind === 'sector') {
    drawStarMap(drawContext, voyage, offer.options[cursor]);
  } else {
    for (const [index, module] of offer.options.entries())
      drawCard(drawContext, optionArea(offer, index), module, voyage.loadout, index === cursor);
    drawOption(context, MODULE_DETAILS);
    drawFitted(context, voyage.loadout.modules);
  }
  drawPrompt(drawContext, choice);
}

function drawCard(
  { context, ticks }: GalagaDrawContext,
  area: Rect,
  module: ModuleId,
  loadout: ReadOnly<Loadout>,
  isChosen: boolean,
): void {
  const { x } = centreOf(area);
  const { group } = loadout.catalogue[module];
  const y = area.y + 37 + (isChosen ? Math.round(1.5 * Math.sin(ticks / 10)) : 0);
  TINY_FONT.draw(context, group, x, area.y + 6, { ...CENTRED, colour: GROUP_COLOURS[group] });
  drawGlow(context, GROUP_COLOURS[group], x, y, 27, isChosen ? 0.8 : 0.3);
  drawEnlarged(context, moduleSheet.picture(module), { x, y }, EMBLEM_SCALE);
  TINY_FONT.draw(context, MODULE_NAMES[module], x, area.y + 63, CENTRED);
  if (loadout.pairings[module]?.isPartnerFitted === true)
    TINY_FONT.draw(context, 'COMBINES!', x, area.y + 73, { ...CENTRED, colour: PALETTE.lime });
}

function drawFitted(context: CanvasRenderingContext2D, modules: readonly ModuleId[]): void {
  if (modules.length === 0) return;
  TINY_FONT.draw(context, 'FITTED', FIELD.width / 2, LOADOUT_Y - 16, { ...CENTRED, colour: PALETTE.silver });
  for (const [index, module] of modules.entries())
    moduleSheet.draw(
      context,
      module,
      FIELD.width / 2 + (index - (modules.length - 1) / 2) * FITTED_GAP_PX,
      LOADOUT_Y,
    );
}

function drawPrompt(
  { context, world, options }: GalagaDrawContext,
  { seat, trigger, offer }: ReadOnly<Choice>,
): void {
  if (options.isWatched === true) return;
  const keyFor = (action: string): string => options.labelFor(action, seat);
  const who = world.field.team.isPair ? `PLAYER ${seat + 1}: ` : '';
  const steer = offer.options.length > 1 ? `${keyFor('left')} ${keyFor('right')} TO CHOOSE    ` : '';
  const take = `${keyFor('fire')} TO ${offer.kind === 'module' ? 'FIT IT' : 'SET OFF'}`;
  const prompt = trigger.isArmed ? steer + take : `LET GO OF ${keyFor('fire')}`;
  TINY_FONT.draw(context, who + prompt, FIELD.width / 2, PROMPT_Y, {
    ...CENTRED,
    colour: LIVERIES[seat].glow,
  });
}

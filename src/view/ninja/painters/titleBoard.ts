// Until a level starts, its title takes the place of the figures above the map, and leaves the whole map to be studied.
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { NinjaWorld } from '../../../model/ninja/NinjaWorld';
import { CHAPTERS } from '../../../model/ninja/stealth/tuning';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { narrowed, strip } from '../../widgets/rects';
import { HUD } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { parOf } from '../parOf';
import { drawBoard } from './hud';

/** The level's name may be in any script, so the overlay writes it here. */
export const TITLE_AREA = narrowed(strip(HUD, 2, HUD.height - 4), 160);

const RIGHT_X = HUD.width - 6;

export function drawTitleBoard({ context, world, level, options }: NinjaDrawContext): void {
  const { phase, match, phaseTicks } = world;
  drawBoard(context, HUD);
  TINY_FONT.draw(context, placeOf(world), 6, 4, { colour: PALETTE.silver });
  TINY_FONT.draw(context, taskOf(world), 6, 11, { colour: PALETTE.gold });
  if (match !== null && phase.name === 'ready') {
    const seconds = Math.ceil((phase.mostTicks - phaseTicks) / TICKS_PER_SECOND);
    return FONT.draw(context, `STARTS IN ${seconds}`, RIGHT_X, 7, { align: 'right', colour: PALETTE.gold });
  }
  const chapter = chapterOf(world);
  const par = parOf(level).toUpperCase();
  TINY_FONT.draw(context, chapter === undefined ? par : `${chapter}`, RIGHT_X, 4, {
    align: 'right',
    colour: PALETTE.silver,
  });
  if (options.isWatched !== true) TINY_FONT.draw(context, 'MOVE TO START', RIGHT_X, 11, { align: 'right' });
}

function chapterOf({ terms: { mode }, level }: ReadOnly<NinjaWorld>): string | undefined {
  return mode.levelsPerChapter === null
    ? undefined
    : CHAPTERS[Math.floor((level - 1) / mode.levelsPerChapter)];
}

function placeOf({ course, level, match }: ReadOnly<NinjaWorld>): string {
  if (match !== null)
    return level === match.mostRounds ? 'LAST ROUND' : `ROUND ${level} OF ${match.mostRounds}`;
  const places = {
    campaign: `LEVEL ${level} OF ${course.lastNumber}`,
    practice: 'PRACTICE',
    custom: course.lastNumber > 1 ? `MAP ${level} OF ${course.lastNumber}` : 'YOUR MAP',
    endless: 'ENDLESS',
  };
  return places[course.kind];
}

function taskOf({ currentLevel: { isRace, targetCount }, match, village }: ReadOnly<NinjaWorld>): string {
  if (village.duellist !== undefined && village.targets.length === 0)
    return `TOUCH YORU ${targetCount} TIMES`;
  return isRace && match === null
    ? `RACE: CATCH ${Math.floor(targetCount / 2) + 1} OF ${targetCount}`
    : `CATCH ${targetCount}`;
}

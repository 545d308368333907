import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { ClashWord, Fight } from '../../../model/cyberion/Fight';
import { FIELD, ROUND_TICKS } from '../../../model/cyberion/tuning';
import { bakePixels, drawCentred } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { PictureCache } from '../../core/PictureCache';
import { FONT } from '../../core/PixelFont';
import { COLOURS } from '../colours';
import type { CyberionDrawContext } from '../CyberionDrawContext';
import { HERO_HEIGHT } from '../layout';
import { feetOf, heroPose } from '../staging';
import { heightOf } from './figures';

const INKS: Readonly<Record<ClashWord, { burst: string; dots: string; letters: readonly string[] }>> = {
  BOOM: { burst: '#ac3444', dots: '#dc5854', letters: ['#fffad8', '#ffe090', '#ffbc60'] },
  CRASH: { burst: '#38549c', dots: '#5880c4', letters: ['#ffffff', '#e8fcfc', '#a0dcec'] },
  BANG: { burst: '#705498', dots: '#9c7cbc', letters: ['#fffad8', '#e7dc93', '#f09450'] },
};

export const CLASH_PHRASES = { BOOM: 'boom', CRASH: 'crash', BANG: 'bang' } as const;

const SPIKES = 15;
const LETTER_SCALE = 5;
const LOSS_RISE_PIXELS = 14;
const LOSS_LINGER_TICKS = 24;
const BAR_WIDTH = 28;

const bursts = new PictureCache();

/** What lies behind the word. */
export function drawBurst(context: CanvasRenderingContext2D, word: ClashWord): void {
  const [x, y] = [FIELD.width / 2, FIELD.height / 2];
  context.fillStyle = COLOURS.black;
  context.fillRect(0, 0, FIELD.width, FIELD.height);
  drawCentred(
    context,
    bursts.get(word, () => bakeBurst(word)),
    x,
    y,
  );
}

/** One big word on a black screen. */
export function drawClash(context: CanvasRenderingContext2D, word: ClashWord, ticks: number): void {
  const [x, y] = [FIELD.width / 2, FIELD.height / 2];
  drawBurst(context, word);
  const pitch = 7 * LETTER_SCALE + 2;
  for (const [index, letter] of word.split('').entries()) {
    const along = index - (word.length - 1) / 2;
    const top = y - 18 - along * 5 + (index % 2) * 4 - Math.max(0, 4 + index - ticks) * 2;
    const style = { align: 'centre', scale: LETTER_SCALE, outline: COLOURS.black } as const;
    FONT.draw(context, letter, x + along * pitch + 3, top + 4, { ...style, colour: COLOURS.black });
    FONT.draw(context, letter, x + along * pitch, top, { ...style, colour: INKS[word].letters });
  }
}

/** The enemy's energy over its head, and after a clash each side's loss, floating up from its owner. */
export function drawEnergyAndLosses(drawContext: CyberionDrawContext, fight: ReadOnly<Fight>): void {
  const { context, world } = drawContext;
  const { enemy, stage, stageTicks, lastClash } = fight;
  const feet = feetOf(enemy, world);
  const top = feet.y - heightOf(drawContext.figureOf(enemy)) - 5;
  context.fillStyle = COLOURS.abyss;
  context.fillRect(feet.x - BAR_WIDTH / 2 - 1, top - 1, BAR_WIDTH + 2, 4);
  context.fillStyle = COLOURS.hurt;
  context.fillRect(feet.x - BAR_WIDTH / 2, top, Math.ceil((BAR_WIDTH * fight.enemyEnergy) / enemy.energy), 2);

  const isLingering = stage === 'standoff' && world.quietTicks < LOSS_LINGER_TICKS;
  if (stage !== 'recoil' && !isLingering) return;
  const rise = LOSS_RISE_PIXELS * (isLingering ? 1 : stageTicks / ROUND_TICKS.recoil);
  const hero = heroPose(world, 0).feet;
  drawLoss(context, lastClash.heroLoss, { x: hero.x, y: hero.y - HERO_HEIGHT - rise }, COLOURS.hurt);
  drawLoss(context, lastClash.enemyLoss, { x: feet.x, y: top - rise }, COLOURS.gold);
}

function drawLoss(context: CanvasRenderingContext2D, loss: number, { x, y }: Vector, colour: string): void {
  const style = {
    colour: loss === 0 ? COLOURS.mist : colour,
    align: 'centre',
    outline: COLOURS.abyss,
  } as const;
  FONT.draw(context, loss === 0 ? '0' : `-${loss}`, x, y - 9, style);
}

/** A ragged star, printed in dots. */
function bakeBurst(word: ClashWord): ImageBitmap {
  const { burst, dots } = INKS[word];
  return bakePixels(FIELD, (x, y) => {
    const [u, v] = [(x - FIELD.width / 2) / 122, (y - FIELD.height / 2) / 86];
    const turn = (Math.atan2(v, u) / (2 * Math.PI) + 0.5) * SPIKES;
    const spike =
      (1 - Math.abs((turn % 1) * 2 - 1)) ** 1.6 *
      (0.16 + 0.24 * scatter(Math.floor(turn), word.charCodeAt(1)));
    const depth = 0.6 + spike - Math.hypot(u, v);
    if (depth < 0) return undefined;
    if (depth < 0.03) return COLOURS.paper;
    return Math.hypot(((x + (Math.floor(y / 5) % 2) * 2) % 5) - 2, (y % 5) - 2) < depth * 5 ? dots : burst;
  });
}

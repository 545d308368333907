import type { ReadOnly } from '../../../model/core/ReadOnly';
import { formatTicks, secondsToTicks } from '../../../model/core/time';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import { CARAVAN, CHALLENGE, FIELD } from '../../../model/galaga/tuning';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT, type TextStyle } from '../../core/PixelFont';
import type { ReadoutDesign } from '../../core/Readout';
import { ALARM_TEXT, GOLD_TEXT, ICE_TEXT, STRIP_COLOUR } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';

const HEIGHT_PX = 16;
const MARGIN_PX = 4;
const HEALTH_BAR = { x: 64, y: 9, width: 96, height: 5 };

interface Figure {
  readonly label: string;
  readonly value: string;
}

interface Health {
  readonly name: string;
  readonly share: number;
  readonly status: 'ARMOURED' | 'FIERCE' | '';
}

interface Readings {
  readonly score: Figure;
  readonly middle: Figure | Health;
  readonly progress: Figure & { readonly isUrgent: boolean };
}

/** The score; what there is to beat; and the stage or the clock. */
export const TOP_STRIP: ReadoutDesign<GalagaDrawContext, Readings> = {
  area: { x: 0, y: 0, width: FIELD.width, height: HEIGHT_PX },

  read: (drawContext) => ({
    score: {
      label: drawContext.world.field.team.isPair ? 'TEAM' : 'SCORE',
      value: String(drawContext.world.score),
    },
    middle: middleOf(drawContext),
    progress: progressOf(drawContext.world),
  }),

  paint(context, { score, middle, progress }) {
    context.fillStyle = STRIP_COLOUR;
    context.fillRect(0, 0, FIELD.width, HEIGHT_PX);
    paintFigure(context, score, MARGIN_PX, { colour: [PALETTE.white, PALETTE.mist] });
    if ('share' in middle) paintHealth(context, middle);
    else paintFigure(context, middle, FIELD.width / 2, { align: 'centre', colour: GOLD_TEXT });
    const colour = progress.isUrgent ? ALARM_TEXT : ICE_TEXT;
    paintFigure(context, progress, FIELD.width - MARGIN_PX, { align: 'right', colour });
  },
};

function middleOf({
  world: { field, challengeHits, score },
  options,
}: GalagaDrawContext): Readings['middle'] {
  if (field.mothership !== null) {
    const { kind, health, maxHealth, isArmoured, isFierce } = field.mothership;
    return {
      name: kind,
      share: health / maxHealth,
      status: isArmoured ? 'ARMOURED' : isFierce ? 'FIERCE' : '',
    };
  }
  if (challengeHits !== null) return { label: 'HITS', value: `${challengeHits}/${CHALLENGE.targets}` };
  return { label: 'BEST', value: String(Math.max(options.bestScore, score)) };
}

function progressOf({ level, ticksLeft, voyage }: ReadOnly<GalagaWorld>): Readings['progress'] {
  if (ticksLeft === null)
    return { label: 'STAGE', value: voyage?.stageName ?? String(level), isUrgent: false };
  return {
    label: 'TIME',
    value: formatTicks(ticksLeft),
    isUrgent: ticksLeft <= secondsToTicks(CARAVAN.countdownSeconds),
  };
}

function paintFigure(
  context: CanvasRenderingContext2D,
  { label, value }: Figure,
  x: number,
  style: TextStyle,
): void {
  TINY_FONT.draw(context, label, x, 2, { ...style, colour: PALETTE.silver });
  FONT.draw(context, value, x, 8, style);
}

function paintHealth(context: CanvasRenderingContext2D, { name, share, status }: Health): void {
  const { x, y, width, height } = HEALTH_BAR;
  TINY_FONT.draw(context, name, x, 2, { colour: PALETTE.pink });
  TINY_FONT.draw(context, status, x + width, 2, { align: 'right', colour: PALETTE.mist });
  drawBar(context, HEALTH_BAR, share, status === 'ARMOURED' ? PALETTE.silver : PALETTE.red);
  // A notch where each phase begins.
  context.fillStyle = PALETTE.ink;
  for (const third of [1, 2]) context.fillRect(x + (width * third) / 3, y, 1, height);
}

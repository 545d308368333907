import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Seat } from '../../../model/core/seats';
import { formatTicks, TICKS_PER_SECOND } from '../../../model/core/time';
import type { EscapeWorld } from '../../../model/zombie/escape/EscapeWorld';
import type { PerkId } from '../../../model/zombie/escape/kinds';
import type { Survivor } from '../../../model/zombie/escape/Survivor';
import { COMBO, PLACE_NAMES, UNDEAD } from '../../../model/zombie/escape/tuning';
import { FIELD } from '../../../model/zombie/tuning';
import { drawBar } from '../../core/drawBar';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import type { ReadoutDesign } from '../../core/Readout';
import { drawSeatMark } from '../../core/seatMarks';
import { rect } from '../../widgets/rects';
import { paintCash, SCORES } from '../hud/corners';
import { Plate, PLATE } from '../hud/Plate';
import { RACK, seatRack } from '../hud/rack';
import { itemSheet, perkSheet } from '../sheets';
import { fill } from '../strokes';
import type { EscapeDrawContext } from './EscapeDrawContext';

const VITALS = { width: 108, height: 31 };
const ORDERS = rect(150, 2, 180, 29);
const BELT = { across: 9, pitchPx: 13, rows: 3 };
/** The clock warns of overtime for this long. */
const LAST_CALL_TICKS = 15 * TICKS_PER_SECOND;

type Design<Readings> = ReadoutDesign<EscapeDrawContext, Readings>;

/** Hearts close up to fit, however many there are. From the middle of the first. */
export function paintHearts(
  context: CanvasRenderingContext2D,
  { lives, hearts }: Pick<Survivor, 'lives' | 'hearts'>,
  x: number,
  y: number,
): void {
  const pitchPx = Math.min(14, Math.floor(86 / Math.max(1, hearts - 1)));
  for (let heart = hearts - 1; heart >= 0; heart--)
    itemSheet.draw(context, heart < lives ? 'heart' : 'heartLost', x + pitchPx * heart, y);
}

function vitalsOf(
  seat: Seat,
  isForTwo: boolean,
): Design<{ lives: number; hearts: number; cash: number; multiplier: number; comboPx: number }> {
  return {
    area: { x: seat === 0 ? 2 : FIELD.width - 2 - VITALS.width, y: 2, ...VITALS },
    read({ world }) {
      const { lives, hearts, stats, combo } = world.players[seat] ?? world.player;
      return {
        lives,
        hearts,
        cash: stats.cash,
        multiplier: combo.multiplier,
        comboPx: Math.ceil((11 * combo.ticksLeft) / COMBO.lastsTicks) * 2,
      };
    },
    paint(context, readings) {
      const { cash, multiplier, comboPx } = readings;
      fill(context, PLATE, 0, 0, VITALS.width, VITALS.height);
      paintHearts(context, readings, 9, 8);
      paintCash(context, cash, 8, 23);
      if (isForTwo) drawSeatMark(context, seat, { x: 68, y: 23 });
      const colour =
        multiplier === COMBO.most ? PALETTE.orange : multiplier > 1 ? PALETTE.gold : PALETTE.steel;
      FONT.draw(context, `×${multiplier}`, 93, 17, { colour, align: 'centre' });
      drawBar(context, rect(82, 26, 22, 2), comboPx / 22, colour);
    },
  };
}

interface Progress {
  readonly text: string;
  readonly share: number;
  readonly colour: string;
}

function progressOf({ task, phase, arena }: ReadOnly<EscapeWorld>): Progress {
  if (task === undefined || phase !== 'fighting') return { text: 'CLEAR', share: 1, colour: PALETTE.lime };
  const { type, done, target, quarry, isRunning } = task;
  const going = (text: string): Progress => ({ text, share: done / target, colour: PALETTE.lime });
  const [first] = arena.wave.tasks;
  switch (type) {
    case 'hold':
      return going(`HOLD OUT ${formatTicks(target - done)}`);
    case 'hunt':
      return going(`MARKED ONES ${done}/${target}`);
    case 'keys':
      return going(`KEYS ${done}/${target}`);
    case 'door':
      return { ...going('REACH THE DOOR'), share: 1 };
    case 'boss':
      return {
        text: first?.type === 'boss' ? UNDEAD[first.kind].name : '',
        share: quarry === null ? 1 : quarry.health / quarry.fullHealth,
        colour: PALETTE.red,
      };
    default: {
      const name = type === 'generator' ? 'GENERATOR' : 'HELIPAD';
      return isRunning
        ? going(`${name} ${formatTicks(target - done)}`)
        : { ...going(`GO TO THE ${name}`), colour: PALETTE.gold };
    }
  }
}

const TASK_PLATE: Design<Progress & { wave: string; note: string; isLate: boolean }> = {
  area: ORDERS,
  read({ world, isForTwo }) {
    const { overtimeTicks } = world.arena;
    const progress = progressOf(world);
    const isLate =
      overtimeTicks > -LAST_CALL_TICKS && world.phase === 'fighting' && world.task?.type !== 'hold';
    const warning = overtimeTicks >= 0 ? 'OVERTIME: NO PAY' : `OVERTIME IN ${formatTicks(-overtimeTicks)}`;
    const note = isLate ? warning : isForTwo ? `SCORE ${world.score}` : '';
    return {
      ...progress,
      share: Math.ceil(progress.share * 86) / 86,
      wave:
        world.waveCount === 1
          ? PLACE_NAMES[world.arena.wave.place]
          : `WAVE ${world.level}/${world.waveCount}`,
      note,
      isLate,
    };
  },
  paint(context, { text, share, colour, wave, note, isLate }) {
    fill(context, PLATE, 0, 0, ORDERS.width, ORDERS.height);
    TINY_FONT.draw(context, wave, 4, 3, { colour: PALETTE.silver });
    TINY_FONT.draw(context, note, ORDERS.width - 4, 3, {
      colour: isLate ? PALETTE.orange : PALETTE.gold,
      align: 'right',
    });
    FONT.draw(context, text, ORDERS.width / 2, 12, { align: 'centre' });
    drawBar(context, rect(4, 22, ORDERS.width - 8, 4), share, colour);
  },
};

const SCORE_PLATE: Design<Parameters<typeof SCORES.paint>[1]> = {
  ...SCORES,
  read: ({ world: { score, clockTicks }, options }) => ({
    clock: formatTicks(clockTicks - (clockTicks % TICKS_PER_SECOND)),
    score,
    best: Math.max(options.bestScore, score),
    kits: 0,
  }),
};

/** The perks held, in the bottom left corner. */
const BELT_PLATE: Design<PerkId[]> = {
  area: rect(
    2,
    FIELD.height - 2 - BELT.rows * BELT.pitchPx,
    BELT.across * BELT.pitchPx,
    BELT.rows * BELT.pitchPx,
  ),
  read: ({ world }) => world.player.build.holdings.map(({ source }) => source),
  paint(context, perks) {
    for (const [index, perk] of perks.entries()) {
      const x = (index % BELT.across) * BELT.pitchPx;
      const y = (BELT.rows - 1 - Math.floor(index / BELT.across)) * BELT.pitchPx;
      fill(context, PLATE, x, y, BELT.pitchPx, BELT.pitchPx);
      perkSheet.draw(context, perk, x + 6, y + 6);
    }
  },
};

/** All that lies over a wave to tell how it stands. */
export class EscapeHud {
  private readonly plates: readonly { draw(drawContext: EscapeDrawContext): void }[];

  constructor(isForTwo: boolean) {
    const own = isForTwo
      ? [new Plate(vitalsOf(1, true)), new Plate(seatRack(0)), new Plate(seatRack(1))]
      : [new Plate(SCORE_PLATE), new Plate(RACK), new Plate(BELT_PLATE)];
    this.plates = [new Plate(vitalsOf(0, isForTwo)), new Plate(TASK_PLATE), ...own];
  }

  draw(drawContext: EscapeDrawContext): void {
    for (const plate of this.plates) plate.draw(drawContext);
  }
}

// Two players: whose shift it is, and what there is to beat.
import type { TaxiWorld } from '../../../model/taxi/TaxiWorld';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { drawSeatMark, SEAT_COLOURS } from '../../core/seatMarks';
import type { TurnsLook } from '../../core/turns/TurnsLook';
import type { SeenTurns } from '../../core/turns/unwrapTurns';
import { PAY_PLATE } from './Dashboard';
import { drawPlate, moneyText } from './parts';

const GAP_PX = 2;
const PADDING_PX = 5;
const HEIGHTS = { driver: 30, mark: 26 };

/** What the first driver did, and how the second stands against it. */
interface Mark {
  readonly text: string;
  readonly standing: keyof typeof STANDINGS;
}

const STANDINGS = {
  open: { label: 'PLAYER 1: TO BEAT', colour: PALETTE.white },
  beaten: { label: 'PLAYER 1: BEATEN!', colour: PALETTE.lime },
  missed: { label: 'PLAYER 1: OUT OF REACH', colour: PALETTE.pink },
} as const;

export const taxiTurnsLook: TurnsLook<TaxiWorld> = {
  keys: { DRIVE: ['up'], STEER: ['left', 'right'] },
  readyAction: 'up',

  briefOf(turns) {
    const mark = markToBeat(turns);
    return mark === null ? 'SET THE MARK TO BEAT' : `TO BEAT: ${mark.text}`;
  },

  drawStandings(context, turns) {
    const { seat } = turns;
    const { x, width } = PAY_PLATE;
    const y = PAY_PLATE.y + PAY_PLATE.height + GAP_PX;
    drawPlate(context, { x, y, width, height: HEIGHTS.driver }, SEAT_COLOURS[seat]);
    drawSeatMark(context, seat, { x: x + 16, y: y + HEIGHTS.driver / 2 }, 2);
    FONT.draw(context, `PLAYER ${seat + 1}`, x + 33, y + 7, { colour: SEAT_COLOURS[seat] });
    TINY_FONT.draw(context, 'AT THE WHEEL', x + 33, y + 18, { colour: PALETTE.silver });

    const mark = markToBeat(turns);
    if (mark === null) return;
    const { label, colour } = STANDINGS[mark.standing];
    const top = y + HEIGHTS.driver + GAP_PX;
    drawPlate(context, { x, y: top, width, height: HEIGHTS.mark });
    TINY_FONT.draw(context, label, x + PADDING_PX, top + PADDING_PX, { colour });
    FONT.draw(context, mark.text, x + PADDING_PX, top + 14, { colour });
  },
};

/** Null during the first shift. A time is given as time left, which is what the clock shows. */
export function markToBeat({ seat, leader, current, waiting }: SeenTurns<TaxiWorld>): Mark | null {
  if (waiting.outcome === 'playing') return null;
  const { hundredthsLeft } = waiting.clock;
  const isRace = waiting.outcome === 'won';
  const isTooLate =
    current.outcome !== 'playing' || (isRace && current.clock.hundredthsLeft < hundredthsLeft);
  return {
    text: isRace ? `${clockText(hundredthsLeft)} LEFT` : `PAY ${moneyText(waiting.meter.cents)}`,
    standing: leader === seat ? 'beaten' : isTooLate ? 'missed' : 'open',
  };
}

/** Such as `0:36.88`. */
function clockText(hundredths: number): string {
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

// The card that calls a player to their turn, and the ribbon that names the winner.
import type { Rect, Size } from '../../../model/core/geometry';
import type { Seat } from '../../../model/core/seats';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import { TURN_TICKS } from '../../../model/core/tuning';
import type { Overlay } from '../../GameLook';
import { Label } from '../../widgets/Label';
import { withOpacity } from '../canvas';
import { drawBar } from '../drawBar';
import { drawKeyCaps, type KeyGroup } from '../drawKeyCaps';
import { PALETTE } from '../palette';
import { FONT, TINY_FONT } from '../PixelFont';
import { drawSeatMark, SEAT_COLOURS, SEAT_MARK_PX } from '../seatMarks';

export interface TurnCard {
  readonly seat: Seat;
  /** How long it has been up. */
  readonly ticks: number;
  readonly brief: string;
  readonly caps: readonly KeyGroup[];
  readonly readyKey: string;
}

const CARD_HEIGHT = 144;
/** From the card's top. */
const ROW_Y = { heading: 20, name: 35, brief: 60, caps: 80, prompt: 111, bar: 124, countdown: 132 };
const NAME = { width: 200, height: 18, size: 13 };
const BAR = { width: 120, height: 4 };
const RESULT = { height: 34, shareDown: 0.62 };
const MARK_GAP_PX = 7;
const DIMMED = 0.6;

/** `share` is from 0, for not at all, to 1, as behind a card. */
export function dimField(context: CanvasRenderingContext2D, { width, height }: Size, share: number): void {
  if (share === 0) return;
  context.fillStyle = PALETTE.ink;
  withOpacity(context, share * DIMMED, () => context.fillRect(0, 0, width, height));
}

export function drawTurnCard(context: CanvasRenderingContext2D, field: Size, card: TurnCard): void {
  const { seat, ticks, brief, caps, readyKey } = card;
  const area = cardAreaIn(field);
  const [middle, top, colour] = [field.width / 2, area.y, SEAT_COLOURS[seat]];
  const ticksLeft = TURN_TICKS.longestCard - ticks;
  const prompt = ticks < TURN_TICKS.shortestCard ? 'GET READY' : `PRESS ${readyKey} TO START`;

  drawRibbon(context, area, colour);
  drawHeading(context, seat, `PLAYER ${seat + 1}`, middle, top + ROW_Y.heading);
  FONT.draw(context, brief, middle, top + ROW_Y.brief, { align: 'centre', colour: PALETTE.mist });
  drawKeyCaps(context, caps, { y: top + ROW_Y.caps, width: field.width }, 0);
  FONT.draw(context, prompt, middle, top + ROW_Y.prompt, { align: 'centre', colour });
  const bar = { ...BAR, x: middle - BAR.width / 2, y: top + ROW_Y.bar };
  drawBar(context, bar, ticksLeft / TURN_TICKS.longestCard, colour);
  const countdown = `STARTS BY ITSELF IN ${Math.ceil(ticksLeft / TICKS_PER_SECOND)}`;
  TINY_FONT.draw(context, countdown, middle, top + ROW_Y.countdown, {
    align: 'centre',
    colour: PALETTE.silver,
  });
}

/** A name may be in any script, so it is real text over the card. Screen readers get it too. */
export function nameOnCard<Input>(field: Size, seat: Seat, name: string): Overlay<Input> {
  const { width, height, size } = NAME;
  const area = { x: (field.width - width) / 2, y: cardAreaIn(field).y + ROW_Y.name, width, height };
  const attributes = { role: 'status', 'aria-label': `Player ${seat + 1}’s turn: ${name}` };
  return {
    revision: `turn ${seat} ${name}`,
    compose: () => ({ widgets: [new Label(area, name, { size, align: 'center', attributes })] }),
  };
}

/** It lies below the middle, where a game says how its last turn ended. Null is a draw. */
export function drawResult(context: CanvasRenderingContext2D, field: Size, winner: Seat | null): void {
  const { height, shareDown } = RESULT;
  const area = { x: 0, y: Math.round(field.height * shareDown), width: field.width, height };
  drawRibbon(context, area, winner === null ? PALETTE.silver : SEAT_COLOURS[winner]);
  const heading = winner === null ? 'A DRAW' : `PLAYER ${winner + 1} WINS`;
  drawHeading(context, winner, heading, field.width / 2, area.y + height / 2);
}

function cardAreaIn({ width, height }: Size): Rect {
  return { x: 0, y: (height - CARD_HEIGHT) / 2, width, height: CARD_HEIGHT };
}

function drawRibbon(context: CanvasRenderingContext2D, { x, y, width, height }: Rect, edge: string): void {
  context.fillStyle = edge;
  context.fillRect(x, y, width, height);
  context.fillStyle = PALETTE.ink;
  context.fillRect(x, y + 2, width, height - 4);
}

/** A seat's mark and some words, at twice the size, centred together on a point. */
function drawHeading(
  context: CanvasRenderingContext2D,
  seat: Seat | null,
  text: string,
  x: number,
  y: number,
): void {
  const scale = 2;
  const indent = seat === null ? 0 : SEAT_MARK_PX * scale + MARK_GAP_PX;
  const left = x - (indent + FONT.widthOf(text, scale)) / 2;
  if (seat !== null) drawSeatMark(context, seat, { x: left + SEAT_MARK_PX, y }, scale);
  const colour = seat === null ? PALETTE.white : [PALETTE.white, SEAT_COLOURS[seat]];
  FONT.draw(context, text, left + indent, y - FONT.height, { colour, scale });
}

// Classic for two: whose turn it is, and how the other stands.
import { otherSeat } from '../../../model/core/seats';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import { FIELD } from '../../../model/galaga/tuning';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { drawSeatMark, SEAT_COLOURS } from '../../core/seatMarks';
import type { TurnsLook } from '../../core/turns/TurnsLook';

/** The strips have room here: beside the score, before the stage, and where other modes show bombs and gauges. */
const BY_SCORE = { x: 62, y: 8 };
const WAITING = { x: 168, labelY: 2, scoreY: 8 };
const UNDER_SHIP = { x: 85, y: FIELD.height - 7 };

export const galagaTurnsLook: TurnsLook<GalagaWorld> = {
  keys: { MOVE: ['left', 'right'], FIRE: ['fire'] },
  readyAction: 'fire',

  briefOf: ({ current: { level, lives } }) =>
    `STAGE ${level} - ${lives === 1 ? 'LAST SHIP' : `${lives} SHIPS`}`,

  drawStandings(context, { seat, waiting }) {
    for (const at of [BY_SCORE, UNDER_SHIP]) drawSeatMark(context, seat, at);
    FONT.draw(context, `PLAYER ${seat + 1}`, UNDER_SHIP.x + 9, UNDER_SHIP.y - 3, {
      colour: SEAT_COLOURS[seat],
    });

    const style = { align: 'centre', colour: PALETTE.silver } as const;
    const label = `PLAYER ${otherSeat(seat) + 1}${waiting.outcome === 'playing' ? '' : ' OUT'}`;
    TINY_FONT.draw(context, label, WAITING.x, WAITING.labelY, style);
    FONT.draw(context, String(waiting.score), WAITING.x, WAITING.scoreY, style);
  },
};

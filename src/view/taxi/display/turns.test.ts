import { expect, test } from 'vitest';
import { Turns } from '../../../model/core/turns/Turns';
import { TAXI_TURNS } from '../../../model/taxi/turns';
import { markToBeat } from './turns';

const shift = (outcome, cents, secondsLeft) => ({
  outcome,
  meter: { cents },
  clock: { hundredthsLeft: secondsLeft * 100 },
});
const [WON, LOST] = [shift('won', 51_000, 36.5), shift('lost', 31_250, 0)];

test.each([
  [shift('playing', 0, 125), shift('playing', 0, 90), null],
  [WON, shift('playing', 0, 40), { text: '0:36.50 LEFT', standing: 'open' }],
  [WON, shift('playing', 0, 36), { text: '0:36.50 LEFT', standing: 'missed' }],
  [WON, shift('lost', 0, 90), { text: '0:36.50 LEFT', standing: 'missed' }],
  [WON, shift('won', 50_000, 37), { text: '0:36.50 LEFT', standing: 'beaten' }],
  [shift('won', 50_000, 65), shift('playing', 0, 99), { text: '1:05.00 LEFT', standing: 'open' }],
  [LOST, shift('playing', 31_250, 9), { text: 'PAY 312.50', standing: 'open' }],
  [LOST, shift('playing', 31_251, 9), { text: 'PAY 312.50', standing: 'beaten' }],
])('what there is to beat, case %#', (waiting, current, mark) => {
  const turns = new Turns(TAXI_TURNS, null, [waiting, current], { seat: 1, phase: { name: 'playing' } });
  expect(markToBeat(turns)).toEqual(mark);
});

import { expect, test } from 'vitest';
import { Wheel } from './Wheel';

/** What is heard of turns of the wheel, each a time and a distance. */
function heardOf(turns: number[][]) {
  const heard: string[] = [];
  let turn;
  const window: any = { addEventListener: (_, listener) => (turn = listener) };
  const listener: any = { press: ({ code }) => heard.push(code), release: () => heard.push('released') };
  new Wheel(listener).listenTo(window);
  for (const [timeStamp, deltaY] of turns) turn({ timeStamp, deltaY });
  return heard;
}

test('each notch is one tap, however quickly it comes or however small a system makes it', () => {
  const notches = [
    [0, 120],
    [20, 120],
    [300, -4],
  ];
  expect(heardOf(notches)).toEqual(
    ['MouseWheelDown', 'MouseWheelDown', 'MouseWheelUp'].flatMap((code) => [code, 'released']),
  );
});

test('a swipe on a trackpad is a few taps and not dozens, and one to the side is none', () => {
  const swipe = (deltaY) => Array.from({ length: 40 }, (_, part) => [8 * part, deltaY]);
  expect([heardOf(swipe(6)).length / 2, heardOf(swipe(0))]).toEqual([3, []]);
});

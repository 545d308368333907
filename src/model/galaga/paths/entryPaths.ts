import { left, Path, right, straight } from './Path';

/** Ways in, for the left of the field. Each ends climbing, and the fighter steers to its place from there. */
export const ENTRY_PATHS = {
  hook: new Path({ x: 92, y: -12 }, 90, [straight(24), left(45, 70), straight(92), right(225, 30)]),
  loop: new Path({ x: -12, y: 236 }, -8, [straight(44), left(52, 92), left(390, 27), straight(10)]),
  snake: new Path({ x: 70, y: -12 }, 90, [
    straight(14),
    left(70, 36),
    straight(36),
    right(140, 27),
    straight(56),
    left(250, 29),
  ]),
  eight: new Path({ x: -12, y: 150 }, 20, [
    straight(30),
    left(50, 50),
    straight(64),
    right(240, 25),
    straight(86),
    right(60, 30),
  ]),
  spiral: new Path({ x: 28, y: -12 }, 90, [straight(160), left(180, 68), left(180, 46), left(180, 28)]),
  curls: new Path({ x: -12, y: 222 }, 0, [
    straight(52),
    left(360, 19),
    straight(66),
    left(360, 19),
    straight(26),
    left(125, 46),
  ]),
  /** A jailer's, which weaves across and off the far side. */
  getaway: new Path({ x: -11, y: 136 }, 0, [
    straight(20),
    right(40, 40),
    left(80, 40),
    right(80, 40),
    left(80, 40),
    right(40, 40),
  ]),
} as const;

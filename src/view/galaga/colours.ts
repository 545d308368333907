import type { BulletKind, EnemyShotKind, PowerUpKind } from '../../model/galaga/kinds';
import { PALETTE } from '../core/palette';

const { white, ice, cyan, blue, cream, gold, orange, red, pink, magenta, lime, purple } = PALETTE;

/** Bands for headings, from top to bottom. */
export const ICE_TEXT = [white, ice, cyan, blue];
export const GOLD_TEXT = [white, cream, gold, orange];
export const ALARM_TEXT = [white, pink, red, red];

/** A power-up, its shots and its gauge share a colour. */
export const GEAR_COLOURS: Record<PowerUpKind | BulletKind, string> = {
  charged: ice,
  sliver: blue,
  lifeboat: cream,
  plain: cyan,
  shield: cyan,
  bomb: orange,
  rapid: gold,
  spread: lime,
  pierce: purple,
};

export const ENEMY_SHOT_COLOURS: Record<EnemyShotKind, string> = {
  pellet: red,
  missile: orange,
  mine: red,
  acid: lime,
  shell: orange,
  spark: magenta,
  torpedo: gold,
  boulder: red,
  bubble: pink,
  ember: orange,
};

/** Behind the figures at the top and the bottom of the field. */
export const STRIP_COLOUR = `${PALETTE.ink}c0`;

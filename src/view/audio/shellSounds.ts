// What the menus sound like. The effects keep to C major, as the menu's music does.
import { GAME_LOST, GAME_WON, MENU_THEME, TOP_TEN } from './shellSongs';
import type { Song } from './Song';
import type { SoundEffect } from './SoundEffect';

export const SHELL_SOUNDS = {
  move: { layers: [{ wave: 'pulse', notes: 'G5', volume: 0.12, holdSeconds: 0.015, seconds: 0.06 }] },
  confirm: {
    layers: [
      { wave: 'pulse', notes: 'G5 C6 C6', volume: 0.13, holdSeconds: 0.07, seconds: 0.18 },
      { wave: 'triangle', notes: 'C5 E5 E5', volume: 0.15, holdSeconds: 0.07, seconds: 0.18 },
    ],
  },
  back: { layers: [{ wave: 'pulse', notes: 'G4 C4 C4', volume: 0.15, holdSeconds: 0.07, seconds: 0.17 }] },
  refuse: {
    layers: [0, 0.11].map((delaySeconds) => ({
      wave: 'sawtooth',
      hertz: [130, 110],
      volume: 0.22,
      delaySeconds,
      holdSeconds: 0.06,
      seconds: 0.1,
      filter: { type: 'lowpass', hertz: 1100 },
    })),
  },
  type: {
    layers: [
      { wave: 'noise', volume: 0.2, seconds: 0.025, filter: { type: 'bandpass', hertz: 3200 } },
      { wave: 'triangle', hertz: [1050, 700], volume: 0.15, seconds: 0.04 },
    ],
  },
  beat: { layers: [{ wave: 'pulse', notes: 'A4', volume: 0.16, holdSeconds: 0.07, seconds: 0.13 }] },
  go: { layers: [{ wave: 'pulse', notes: 'A5', volume: 0.18, holdSeconds: 0.22, seconds: 0.36 }] },
  pause: {
    layers: [{ wave: 'triangle', notes: 'G5 D5 G4 G4', volume: 0.25, holdSeconds: 0.14, seconds: 0.3 }],
  },
  goal: {
    layers: [
      { wave: 'pulse', notes: 'C5 G5 D6 E6 G6 G6 G6 G6', volume: 0.13, holdSeconds: 0.25, seconds: 0.5 },
      { wave: 'triangle', notes: 'C3 G3 C4 C4', volume: 0.22, holdSeconds: 0.25, seconds: 0.5 },
      {
        wave: 'noise',
        volume: 0.12,
        attackSeconds: 0.2,
        seconds: 0.5,
        filter: { type: 'bandpass', hertz: [600, 8000] },
      },
    ],
  },
  rewind: {
    repeatSeconds: 0.16,
    layers: [{ wave: 'triangle', hertz: [1500, 380], volume: 0.14, attackSeconds: 0.1, seconds: 0.15 }],
  },
  notice: {
    layers: [
      { wave: 'sine', notes: 'D6', volume: 0.2, seconds: 0.3 },
      { wave: 'sine', notes: 'A5', volume: 0.2, delaySeconds: 0.13, seconds: 0.55 },
    ],
  },
} as const satisfies Record<string, SoundEffect>;

export const SHELL_MUSIC = {
  menu: MENU_THEME,
  won: GAME_WON,
  lost: GAME_LOST,
  topTen: TOP_TEN,
} as const satisfies Record<string, Song>;

import type { Difficulty } from '../../model/core/RunOptions';

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = {
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
};

export const DIFFICULTY_NOTES: Readonly<Record<Difficulty, string>> = {
  easy: 'Room for mistakes',
  normal: 'A fair fight',
  hard: 'For those who have won',
};

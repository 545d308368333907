// The main process checks `--seed` and `--difficulty`, and sees no part of the model but this folder.
export { MAX_SEED } from '../core/Random';
export { DIFFICULTIES, type Difficulty } from '../core/RunOptions';

// The main process checks `--seed`, and sees no part of the model but this folder.
export { MAX_SEED } from '../core/Random';

// The files of a data folder.
import * as z from 'zod/mini';
import { mergeProgress, mergeScores } from '../../src/model/records/merge';
import { NO_PROGRESS, PROGRESS_FORMAT, type Progress } from '../../src/model/records/Progress';
import { SAVED_RUN_FORMAT, type SavedRun } from '../../src/model/records/SavedRun';
import { NO_SCORES, SCORES_FORMAT, type Scores } from '../../src/model/records/Scores';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from '../../src/model/records/Settings';
import { FIRST_WINDOW, WINDOW_FORMAT, type WindowState } from '../window/WindowState';
import type { RecordKind } from './DurableAdapter';
import { REPLAY_FOLDER } from './ReplayShelf';

export const SUBFOLDERS = ['saves', 'progress', REPLAY_FOLDER];

export const SCORES: RecordKind<Scores> = {
  stem: 'scores',
  format: SCORES_FORMAT,
  initial: NO_SCORES,
  merge: mergeScores,
};

export const SETTINGS: RecordKind<Settings> = {
  stem: 'settings',
  format: SETTINGS_FORMAT,
  initial: DEFAULT_SETTINGS,
};

export const WINDOW: RecordKind<WindowState> = {
  stem: 'window',
  format: WINDOW_FORMAT,
  initial: FIRST_WINDOW,
};

export function progressKind(game: string): RecordKind<Progress> {
  return { stem: `progress/${game}`, format: PROGRESS_FORMAT, initial: NO_PROGRESS, merge: mergeProgress };
}

export function saveKind(game: string): RecordKind<SavedRun | null> {
  const { migrations, schema } = SAVED_RUN_FORMAT;
  return {
    stem: `saves/${game}`,
    format: {
      migrations: migrations.map((migrate) => (data) => (data === null ? null : migrate(data))),
      schema: z.nullable(schema.check(z.refine((save) => save.game === game, { path: ['game'] }))),
    },
    initial: null,
  };
}

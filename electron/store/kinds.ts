// The files of a data folder.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { LOGBOOK_FORMAT, mergeLogbooks, NO_LOGBOOK, type Logbook } from '../../src/model/records/Logbook';
import { losesScores, mergeFields, mergeProgress, mergeScores } from '../../src/model/records/merge';
import { PROFILE_FORMAT, type Profile } from '../../src/model/records/Profile';
import { NO_PROGRESS, PROGRESS_FORMAT, type Progress } from '../../src/model/records/Progress';
import type { RecordFormat } from '../../src/model/records/RecordFormat';
import { salvageScores } from '../../src/model/records/salvageScores';
import { NO_SCORES, SCORES_FORMAT, type Scores } from '../../src/model/records/Scores';
import {
  DEFAULT_MACHINE_SETTINGS,
  SETTINGS_FORMAT,
  type StoredSettings,
} from '../../src/model/records/Settings';
import { FIRST_WINDOW, WINDOW_FORMAT, type WindowState } from '../window/WindowState';
import type { RecordKind } from './RecordKind';
import { isSameMoment, isSameRun, STORED_SAVE_FORMAT, type StoredSave } from './StoredSave';

export const SCORES: RecordKind<Scores> = {
  stem: 'scores',
  format: SCORES_FORMAT,
  initial: NO_SCORES,
  merge: mergeScores,
  loses: losesScores,
  salvage: salvageScores,
};

export const SETTINGS = fieldsKind<StoredSettings>('settings', SETTINGS_FORMAT, {
  ...DEFAULT_MACHINE_SETTINGS,
  profile: null,
});

export const WINDOW = fieldsKind<WindowState>('window', WINDOW_FORMAT, FIRST_WINDOW);

export function profileKind(stem: string, initial: Profile): RecordKind<Profile> {
  return fieldsKind(stem, PROFILE_FORMAT, initial);
}

export function progressKind(stem: string): RecordKind<Progress> {
  return { stem, format: PROGRESS_FORMAT, initial: NO_PROGRESS, merge: mergeProgress };
}

export function logbookKind(stem: string): RecordKind<Logbook> {
  return { stem, format: LOGBOOK_FORMAT, initial: NO_LOGBOOK, merge: mergeLogbooks };
}

/** A save that does not belong in this file counts as damaged, in the field that `misfit` names. */
export function saveKind(
  stem: string,
  misfit: (save: StoredSave) => keyof StoredSave | undefined,
): RecordKind<StoredSave | null> {
  const { migrations, schema } = STORED_SAVE_FORMAT;
  const fits = z.superRefine<StoredSave>((save, context) => {
    const field = misfit(save);
    if (field !== undefined) context.addIssue({ code: 'custom', path: [field] });
  });
  return {
    stem,
    format: {
      migrations: migrations.map((migrate) => (data) => (data === null ? null : migrate(data))),
      schema: z.nullable(schema.check(fits)),
    },
    initial: null,
    merge: laterSave,
    loses: (side, merged) => side !== null && (merged === null || !isSameRun(side, merged)),
    isUntried: (save, asRead) => save !== null && asRead !== null && isSameMoment(save, asRead),
  };
}

/** For a record that is a set of choices. With no base, those that are still at their defaults give way. */
export function fieldsKind<Data extends Readonly<Record<string, unknown>>>(
  stem: string,
  format: RecordFormat<Data>,
  initial: Data,
): RecordKind<Data> {
  return { stem, format, initial, merge: (ours, theirs, base = initial) => mergeFields(ours, theirs, base) };
}

function laterSave(
  ours: StoredSave | null,
  theirs: StoredSave | null,
  base?: StoredSave | null,
): StoredSave | null {
  if (theirs === null || isDeepStrictEqual(theirs, base)) return ours;
  return ours === null || Date.parse(theirs.savedAt) > Date.parse(ours.savedAt) ? theirs : ours;
}

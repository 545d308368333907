// What a player of each release has on disk. A release's folder is never edited or regenerated.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ALL_RULES } from '../../../src/model/games';
import { readRecord } from '../../../src/model/records/readRecord';
import { replayFromBytes } from '../../../src/model/records/replayFile';
import { SAVED_RUN_FORMAT } from '../../../src/model/records/SavedRun';

export const pathOf = (name) => fileURLToPath(new URL(`../dd44602/${name}`, import.meta.url));

export const EXPECTED = JSON.parse(fs.readFileSync(pathOf('expected.json'), 'utf8'));

export const rulesOf = (game) => ALL_RULES.find(({ id }) => id === game)!;

export const replayAt = (name) => replayFromBytes(fs.readFileSync(pathOf(name)), name);

export const readSave = (text) => readRecord(text, SAVED_RUN_FORMAT);

export const saveText = (name) => fs.readFileSync(pathOf(name), 'utf8');

import fs from 'node:fs';
import path from 'node:path';
import { saveNameOf } from '../../electron/store/StoredSave';
import type { Run } from '../../src/model/core/Run';
import { unpack } from '../../src/model/records/compression';
import { replayFromBytes } from '../../src/model/records/replayFile';
import { withChecksum, type SavedRun } from '../../src/model/records/SavedRun';
import { restoreRun, saveRun } from '../../src/model/records/saves';
import type { GameRules } from '../../src/model/core/GameRules';
import { NO_SCORES } from '../../src/model/records/Scores';
import { ScoreBook } from '../../src/model/records/ScoreBook';
import { runCli } from './cli';

const SAVES = 'profiles/first/saves';

/** A test's own data folder: what it puts there before a launch, and what it finds there after. */
export class DataFolder {
  constructor(readonly path: string) {}

  pathOf(name: string) {
    return path.join(this.path, name);
  }

  has(name: string) {
    return fs.existsSync(this.pathOf(name));
  }

  namesIn(folder: string) {
    return this.has(folder) ? fs.readdirSync(this.pathOf(folder)) : [];
  }

  write(name: string, content: string | Uint8Array) {
    fs.mkdirSync(path.dirname(this.pathOf(name)), { recursive: true });
    fs.writeFileSync(this.pathOf(name), content);
    return this.pathOf(name);
  }

  read(name: string) {
    return JSON.parse(fs.readFileSync(this.pathOf(name), 'utf8')).data;
  }

  store(name: string, data: unknown, version = 1) {
    this.write(name, JSON.stringify({ version, data }));
  }

  storeScores(game: string, mode: string, scores: Record<string, number>) {
    const book = new ScoreBook(NO_SCORES);
    for (const [name, score] of Object.entries(scores)) {
      book.useName(name);
      book.enter({ game, mode, level: null }, { score, level: 1, date: '2029-12-31' });
    }
    this.store('scores.json', { ...book.scores, lastName: book.lastName });
  }

  storeSave(save: SavedRun) {
    this.store(`${SAVES}/${saveNameOf(save)}.json`, withChecksum(save), 2);
  }

  storeRun(run: Run) {
    this.storeSave(saveRun(run));
  }

  /** A save of any game, after its autopilot has played for a while. */
  storeAutopilotRun(game: string, mode: string, seconds: number, seed = 1, seats = 1) {
    const file = this.pathOf('autopilot.pentacade');
    runCli([
      'simulate',
      game,
      '--mode',
      mode,
      `--seed=${seed}`,
      `--ticks=${seconds * 60}`,
      '--record',
      file,
      ...(seats === 2 ? ['--two-players'] : []),
    ]);
    const {
      result,
      id: _id,
      name: _name,
      checksum: _checksum,
      ...run
    } = replayFromBytes(fs.readFileSync(file), file);
    const snapshot = unpack(run.chapters.at(-1)!.snapshot!);
    this.storeSave({ ...run, ticks: result.ticks, score: result.score, snapshot });
  }

  /** The first profile's latest save of a game, if it has one. */
  saveOf(game: string) {
    return this.namesIn(SAVES)
      .filter((name) => new RegExp(`^${game}-[^.]+\\.json$`).test(name))
      .map((name) => this.read(`${SAVES}/${name}`))
      .sort((a, b) => (b.savedAt ?? '').localeCompare(a.savedAt ?? ''))[0];
  }

  savedRun(rules: GameRules) {
    return restoreRun(rules, this.saveOf(rules.id));
  }
}

import path from 'node:path';
import type { GameRules } from '../src/model/core/GameRules';
import { messageOf } from '../src/model/core/messageOf';
import { verifyScorecard } from '../src/model/pentathlon/scorecards';
import type { Replay } from '../src/model/records/Replay';
import { replayFromBytes } from '../src/model/records/replayFile';
import { isScorecard, scorecardFromBytes, type Scorecard } from '../src/model/records/Scorecard';
import { checkInputs } from '../src/model/replay/checkInputs';
import { verifyReplay } from '../src/model/replay/verifyReplay';
import { sourceAt } from './levelFiles';
import { chooseById, onlyPath } from './options';
import { reportOnAttempts } from './pentathlonCommand';

/** A failure that still has a report to print: what the inputs really lead to. */
export class Mismatch extends Error {
  constructor(
    message: string,
    readonly report: object,
  ) {
    super(message);
  }
}

interface Verdict {
  readonly report: object;
  readonly differences: readonly string[];
}

export async function verifyCommand(args: string[], games: readonly GameRules[]): Promise<object> {
  const file = onlyPath(args, 'verify needs one replay.');
  const { chosen } = await sourceAt(file);
  if (chosen === null) throw new Error(`${path.basename(file)} is a folder, not a replay.`);

  const { name } = chosen;
  const bytes = await chosen.read();
  const stored = isScorecard(bytes) ? scorecardFromBytes(bytes, name) : replayFromBytes(bytes, name);
  let verdict: Verdict;
  try {
    verdict = 'attempts' in stored ? verdictOnScorecard(stored, games) : verdictOnReplay(stored, games);
  } catch (error) {
    throw new Error(`${name}: ${messageOf(error)}`, { cause: error });
  }

  const { report, differences } = verdict;
  if (differences.length > 0)
    throw new Mismatch(`${name} is not what it claims: ${differences.join('; ')}.`, report);
  return report;
}

function verdictOnReplay(replay: Replay, games: readonly GameRules[]): Verdict {
  const { game, mode, seed, assisted } = replay;
  const rules = chooseById('game', game, games);
  checkInputs(rules, replay);
  const { result, differences } = verifyReplay(rules, replay);
  return { report: { game, mode, seed, ...result, assisted }, differences };
}

function verdictOnScorecard(card: Scorecard, games: readonly GameRules[]): Verdict {
  const { attempts, differences } = verifyScorecard(card, games);
  return { report: { ...reportOnAttempts(card.date, attempts), assisted: card.assisted }, differences };
}

import path from 'node:path';
import type { GameRules } from '../src/model/core/GameRules';
import { messageOf } from '../src/model/core/messageOf';
import { replayFromBytes } from '../src/model/records/replayFile';
import { checkInputs } from '../src/model/replay/checkInputs';
import { verifyReplay } from '../src/model/replay/verifyReplay';
import { sourceAt } from './levelFiles';
import { chooseById, onlyPath } from './options';

/** A failure that still has a report to print: what the inputs really lead to. */
export class Mismatch extends Error {
  constructor(
    message: string,
    readonly report: object,
  ) {
    super(message);
  }
}

export async function verifyCommand(args: string[], games: readonly GameRules[]): Promise<object> {
  const file = onlyPath(args, 'verify needs one replay.');
  const { chosen } = await sourceAt(file);
  if (chosen === null) throw new Error(`${path.basename(file)} is a folder, not a replay.`);

  const replay = replayFromBytes(await chosen.read(), chosen.name);
  const { game, mode, seed, assisted } = replay;
  let verification: ReturnType<typeof verifyReplay>;
  try {
    const rules = chooseById('game', game, games);
    checkInputs(rules, replay);
    verification = verifyReplay(rules, replay);
  } catch (error) {
    throw new Error(`${chosen.name}: ${messageOf(error)}`, { cause: error });
  }

  const { result, differences } = verification;
  const report = { game, mode, seed, ...result, assisted };
  if (differences.length > 0)
    throw new Mismatch(`${chosen.name} is not what it claims: ${differences.join('; ')}.`, report);
  return report;
}

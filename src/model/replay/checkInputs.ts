import * as z from 'zod/mini';
import type { GameRules } from '../core/GameRules';
import { oldestVersionOf } from '../core/modes';
import { unpackInputs } from '../records/packedInputs';
import type { Replay } from '../records/Replay';
import { setupOf } from '../records/saves';

const anyObjectSchema = z.looseObject({});

/** Throws at the first input that no player could have given. Those of rules that are gone cannot be judged. */
export function checkInputs(rules: GameRules, replay: Replay): void {
  // Newer rules may have intents that these lack, so they are refused first, as what they are.
  setupOf(rules, replay);
  for (const { tick, rulesVersion, inputs: packed } of replay.chapters) {
    if (rulesVersion < oldestVersionOf(rules)) continue;
    checkEach(rules, unpackInputs(packed), replay.options.seats, tick);
  }
}

/** The same for inputs as JSON texts, of which the first is at `firstTick`. */
export function checkEach(
  rules: GameRules,
  inputs: readonly string[],
  seats: number,
  firstTick: number,
): void {
  inputs.forEach((input, index) => {
    const fault = input === inputs[index - 1] ? null : faultIn(rules, input, seats);
    if (fault !== null) throw new Error(`It is damaged: its input at tick ${firstTick + index} ${fault}.`);
  });
}

function faultIn({ idleInput, inputSchema }: GameRules, text: string, seats: number): string | null {
  let input: object;
  try {
    input = anyObjectSchema.parse(JSON.parse(text));
  } catch {
    return 'cannot be read';
  }
  if (seats === 1 && 'second' in input) return 'is for two players';
  const issue = inputSchema.safeParse({ ...idleInput, ...input }).error?.issues[0];
  if (issue === undefined) return null;
  return issue.code === 'unrecognized_keys'
    ? `has an unknown "${issue.keys[0]}"`
    : `has "${issue.path.join('.')}" out of range`;
}

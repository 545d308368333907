import type { CyberionWorld } from '../CyberionWorld';
import { flag } from '../story/claims';
import type { Cells, Sketch } from './stage';

export interface Question {
  readonly text: string;
  readonly replies: readonly string[];
  readonly right: string;
}

const WRONG = 'wrong';

export function hasSlipped({ journey }: CyberionWorld): boolean {
  return journey.holds(flag(WRONG));
}

/**
 * Questions in one scene, each put as the last is answered. A right reply solves an object that nobody sees, which
 * counts it. Talking to any of `creatures` starts the round again.
 */
export function quiz(
  scene: Cells<'Scene'>,
  creatures: readonly Cells<'Creature'>[],
  rounds: readonly (readonly Question[])[],
): Sketch {
  const questions = rounds.flat();
  const asking = (index: number): Cells<'Line'> =>
    index < questions.length ? { Text: questions[index]?.text ?? '', Ask: `question ${index}` } : {};
  const lines: Cells<'Line'>[] = [
    { Who: 'scene 1', When: 'arrive', If: 'not solved object 1', ...asking(0) },
  ];

  let first = 0;
  for (const { length } of rounds) {
    const If = `not solved object ${first + length}`;
    for (const index of creatures.keys())
      lines.push({ Who: `creature ${index + 1}`, When: 'talk', If, ...asking(first) });
    first += length;
  }
  for (const [index, { replies, right }] of questions.entries()) {
    for (const Reply of replies) {
      const outcome =
        Reply === right
          ? { Solve: `object ${index + 1}`, ...asking(index + 1) }
          : { Set: WRONG, Text: `No: ${right}.` };
      lines.push({ When: 'reply', With: `question ${index}`, Reply, ...outcome });
    }
  }
  return {
    scenes: [scene],
    objects: questions.map(() => ({ Name: 'Point' })),
    creatures,
    lines,
    finish: { scene: 1, conditions: [`solved object ${questions.length}`] },
  };
}

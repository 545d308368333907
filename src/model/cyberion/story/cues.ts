// A cue names something that can happen in play. The script files each line under the cues that it answers.
import type { Direction } from '../compass';
import { keyOf, type Subject } from './Subject';

/** In place of an id: whatever the object, whichever the scene, whoever the creature. */
export const ANY = 0;

export const CUES = {
  talk: (creature: number): string => `talk ${creature}`,
  /** Two objects meet in the same way, whichever is used on the other. */
  use: (item: number, target: Subject): string =>
    target.kind === 'object' && item !== ANY
      ? `use ${Math.min(item, target.id)} with ${Math.max(item, target.id)}`
      : `use ${item} on ${keyOf(target)}`,
  look: (subject: Subject): string => `look ${keyOf(subject)}`,
  arrive: (scene: number): string => `arrive ${scene}`,
  lock: (scene: number, direction: Direction): string => `lock ${scene} ${direction}`,
  reply: (question: string): string => `reply ${question}`,
  fall: (creature: number): string => `fall ${creature}`,
  hint: (scene: number): string => `hint ${scene}`,
  epilogue: (): string => 'epilogue',
} as const;

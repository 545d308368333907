import { sumOf } from '../../model/core/sumOf';
import { secondsToTicks } from '../../model/core/time';
import type { SavedRun } from '../../model/records/SavedRun';

/** About what a frame can make and send without being late. */
const CHARACTERS_A_SECOND = 100_000;

/** Ticks until a run is next handed over for holding: a second, or more once its save is large. */
export function holdIntervalOf({ snapshot, level, chapters }: SavedRun): number {
  const texts = [
    snapshot,
    level?.content,
    ...chapters.flatMap((chapter) => [chapter.snapshot, chapter.inputs]),
  ];
  const characters = sumOf(texts, (text) => text?.length ?? 0);
  return secondsToTicks(Math.ceil(characters / CHARACTERS_A_SECOND));
}

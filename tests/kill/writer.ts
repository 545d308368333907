// The process that is killed. It writes through the real store without a pause, and prints each confirmed write.
import { writeSync } from 'node:fs';
import { openCleanly } from './openCleanly';
import { GAME, roundOf, saveAfter, scoresAfter } from './rounds';

const [folder] = process.argv.slice(2);
if (folder === undefined) throw new Error('The writer needs a data folder.');

const store = await openCleanly(folder);
const player = store.profiles.playing;
const progress = player.progress.record(GAME);

async function keepWriting(
  file: string,
  done: number,
  write: (round: number) => Promise<boolean>,
): Promise<void> {
  for (let round = done + 1; await write(round); round++) writeSync(process.stdout.fd, `${file} ${round}\n`);
}

await Promise.all([
  keepWriting('scores', roundOf(store.scores.data), (round) => store.scores.store(scoresAfter(round))),
  keepWriting('save', player.saves.all[0]?.ticks ?? 0, (round) => player.storeSave(saveAfter(round))),
  keepWriting('progress', progress.data.bests['round'] ?? 0, (round) =>
    progress.store({ ...progress.data, bests: { round } }),
  ),
]);

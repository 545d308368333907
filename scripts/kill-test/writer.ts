// The process that is killed. It writes through the real store without a pause, and prints each confirmed write.
import { writeSync } from 'node:fs';
import { RecordStore } from '../../electron/store/RecordStore';
import { GAME, roundOf, saveAfter, scoresAfter } from './rounds';

const [folder] = process.argv.slice(2);
if (folder === undefined) throw new Error('The writer needs a data folder.');

const store = new RecordStore(folder, [GAME], (notice) => {
  throw new Error(notice.text);
});
await store.loaded;
const { save, progress } = store.game(GAME);

async function keepWriting(
  file: string,
  done: number,
  write: (round: number) => Promise<boolean>,
): Promise<void> {
  for (let round = done + 1; await write(round); round++) writeSync(process.stdout.fd, `${file} ${round}\n`);
}

await Promise.all([
  keepWriting('scores', roundOf(store.scores.data), (round) => store.scores.store(scoresAfter(round))),
  keepWriting('save', save.data?.ticks ?? 0, (round) => save.store(saveAfter(round))),
  keepWriting('progress', progress.data.bests['round'] ?? 0, (round) =>
    progress.store({ ...progress.data, bests: { round } }),
  ),
]);

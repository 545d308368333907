import { strFromU8 } from 'fflate';
import { sourceOfFiles } from '../../../core/levels/testing/sourceOfFiles';
import type { LevelFiles } from '../../../core/levels/LevelFiles';
import { readDraft } from '../readDraft';

/** From the rows after the taxi's, and those of the weather. */
export async function draftOf(rows: string, weather = 'SUNNY,0,1') {
  const files = { 'gameObjects.csv': `TAXI,500,600\n${rows}`, 'gameWeather.csv': weather };
  return (await readDraft(sourceOfFiles(files, null))).draft;
}

export const textsOf = ({ files }: Pick<LevelFiles, 'files'>) =>
  Object.fromEntries(files.map(({ name, content }) => [name, strFromU8(content)]));

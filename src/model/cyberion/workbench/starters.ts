// The adventures that an author can begin from, as the files that are written for them.
import { textFile, type LevelFile, type LevelFiles } from '../../core/levels/LevelFiles';
import { fromBase64 } from '../../records/compression';

const texts = import.meta.glob<string>('./{bedtime,silent-planet}/*.csv', {
  base: '../../../../assets/adventures',
  eager: true,
  query: '?raw',
  import: 'default',
});

const dataUrls = import.meta.glob<string>(['./{bedtime,silent-planet}/*/*.png', './template.xlsx'], {
  base: '../../../../assets/adventures',
  eager: true,
  query: '?url&inline',
  import: 'default',
});

function binaryFile(name: string, dataUrl: string): LevelFile {
  return { name, content: fromBase64(dataUrl.slice(dataUrl.indexOf(',') + 1)) };
}

export function templateFiles(): LevelFiles {
  const chosen = 'my-adventure.xlsx';
  return { folderName: 'adventures', chosen, files: [binaryFile(chosen, dataUrls['./template.xlsx'] ?? '')] };
}

export function filesOfStory(folder: 'bedtime' | 'silent-planet'): LevelFiles {
  const start = `./${folder}/`;
  const filesIn = (all: Record<string, string>, make: typeof textFile): LevelFile[] =>
    Object.entries(all)
      .filter(([path]) => path.startsWith(start))
      .map(([path, content]) => make(path.slice(start.length), content));
  return {
    folderName: `my-${folder}`,
    chosen: null,
    files: [...filesIn(texts, textFile), ...filesIn(dataUrls, binaryFile)],
  };
}

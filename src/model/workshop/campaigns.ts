// A campaign is a folder of levels that are one text file each, played in the order of their names.
import type { LevelFiles } from '../core/levels/LevelFiles';
import type { LevelPack } from '../records/levelPack';

export const CAMPAIGN_KIND = 'campaign';

export const MOST_CAMPAIGN_LEVELS = 99;

export function joinIntoCampaign(levels: readonly LevelPack[], name: string): LevelFiles {
  const files = levels.flatMap((level, index) =>
    level.files.map(({ content }) => {
      const title = level.name.replace(/[/\\:]/g, ' ');
      return { name: `${String(index + 1).padStart(2, '0')} ${title}.txt`, content };
    }),
  );
  return { folderName: name, chosen: null, files };
}

export function splitCampaign({ folderName, files }: LevelFiles): LevelFiles[] {
  return files.map((file) => ({ folderName, chosen: file.name, files: [file] }));
}

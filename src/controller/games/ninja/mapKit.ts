import { sourceOfLevel } from '../../../model/core/levels/LevelFiles';
import type { LevelSource } from '../../../model/core/levels/LevelReader';
import { mapsIn } from '../../../model/ninja/Course';
import type { MapDraft } from '../../../model/ninja/map/MapDraft';
import { readDraft } from '../../../model/ninja/map/mapReader';
import { parseMap } from '../../../model/ninja/map/parseMap';
import { readSettings } from '../../../model/ninja/map/settings';
import { campaign, shadow } from '../../../model/ninja/shipped';
import { mapPicture } from '../../../view/ninja/screens/mapPicture';
import type { LevelKit, Starter } from '../../workshop/LevelKit';
import { blankMapFiles, EditorScreen, mapFiles } from './EditorScreen';

const SHIPPED = [campaign, shadow]
  .flatMap(({ data }) => mapsIn(data))
  .map(({ id, text }): Starter => {
    const file = `${id?.split('/').at(-1)}.txt`;
    const { name } = readSettings(parseMap(text, file).comments).settings;
    return { name: name ?? file, files: () => mapFiles(file, text) };
  });

export const mapKit: LevelKit = {
  noun: 'Map',
  starters: [{ name: 'Empty Yard', files: blankMapFiles }, ...SHIPPED],
  makesCampaigns: true,

  async pictureOf(source) {
    const draft = await firstMapIn(source);
    return mapPicture(draft, readSettings(draft.comments).settings);
  },

  edit: async (context, desk, exits) =>
    new EditorScreen(context, exits, desk, await firstMapIn(sourceOfLevel(desk.pack))),
};

async function firstMapIn(source: LevelSource): Promise<MapDraft> {
  return (await readDraft({ ...source, chosen: source.chosen ?? source.files[0] ?? null })).draft;
}

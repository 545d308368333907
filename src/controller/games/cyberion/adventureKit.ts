import { adventureOf } from '../../../model/cyberion/files/adventureOf';
import { adventureReader } from '../../../model/cyberion/shipped';
import { SceneGraph } from '../../../model/cyberion/workbench/SceneGraph';
import { filesOfStory, templateFiles } from '../../../model/cyberion/workbench/starters';
import { adventurePicture } from '../../../view/cyberion/workbench/sceneStill';
import type { LevelKit } from '../../workshop/LevelKit';
import { WorkbenchScreen } from './WorkbenchScreen';

export const adventureKit: LevelKit = {
  noun: 'Adventure',
  starters: [
    { name: 'Template', files: templateFiles },
    { name: 'Lights Out', files: () => filesOfStory('bedtime') },
    { name: 'Silent Planet', files: () => filesOfStory('silent-planet') },
  ],

  async pictureOf(source) {
    const { level } = await adventureReader.read(source);
    return adventurePicture(new SceneGraph(adventureOf(level)));
  },

  edit: (context, desk, exits) => WorkbenchScreen.on(context, exits, desk, adventureReader),
};

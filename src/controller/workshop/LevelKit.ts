import type { LevelFiles } from '../../model/core/levels/LevelFiles';
import type { LevelSource } from '../../model/core/levels/LevelReader';
import type { NonEmpty } from '../../model/core/NonEmpty';
import type { Screen } from '../screens/Screen';
import type { ScreenContext } from '../screens/ScreenContext';
import type { Desk } from './Desk';
import type { RunChoice } from '../run/RunChoice';

/** Something to begin a new level from. */
export interface Starter {
  readonly name: string;
  files(): LevelFiles | Promise<LevelFiles>;
}

/** Where an editor can lead. */
export interface EditorExits {
  /** An unranked run, which comes back to the screen that is open. */
  tryOut(choice: Omit<RunChoice, 'ranked'>, from: Screen): void;
  /** Another screen of the editor's own. */
  show(screen: Screen): void;
  /** To wherever the editor was opened from. */
  leave(): void;
}

/** All that the Workshop needs of a game whose levels players can make. */
export interface LevelKit {
  /** Such as "Map". */
  readonly noun: string;
  /** A template, and then the game's own levels. */
  readonly starters: NonEmpty<Starter>;
  /** Its levels are one text file each, and its reader plays a folder of them in order. */
  readonly makesCampaigns?: boolean;
  /** At `LEVEL_PICTURE_SIZE`. The level may have mistakes; if it rejects, the game's card is shown. */
  pictureOf(source: LevelSource): Promise<ImageBitmap>;
  /** The editor, open on `desk.pack`. It rejects with a message for the player, and gives null if they have cancelled. */
  edit(context: ScreenContext, desk: Desk, exits: EditorExits): Promise<Screen | null>;
}

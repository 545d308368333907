import type { CyberionEvent } from '../../model/cyberion/CyberionEvent';
import type { CyberionInput } from '../../model/cyberion/CyberionInput';
import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import { FIELD } from '../../model/cyberion/tuning';
import type { GameLook } from '../GameLook';
import { CyberionView } from './CyberionView';
import { framing, plainFraming } from './framing';
import { TOP_BAR } from './layout';
import { cyberionMarquee } from './marquee';
import { drawBackdrop, drawCard, helpTopics } from './posters';
import { cyberionSoundtrack } from './sound/soundtrack';

export const cyberionLook: GameLook<CyberionWorld, CyberionEvent, CyberionInput> = {
  ...cyberionMarquee,
  field: FIELD,
  hudHeight: TOP_BAR.height,
  framing,
  helpTopics,
  soundtrack: cyberionSoundtrack,
  createView: () => new CyberionView(),
  drawCard,
  drawBackdrop,
};

/** For a screen whose one colour runs to the edges of the window. */
export function plainLook(colour: string): GameLook {
  return { ...cyberionLook, framing: plainFraming(colour) };
}

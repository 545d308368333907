import type { CyberionEvent } from '../../model/cyberion/CyberionEvent';
import type { CyberionInput } from '../../model/cyberion/CyberionInput';
import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import { FIELD } from '../../model/cyberion/tuning';
import type { GameLook } from '../GameLook';
import { COLOURS } from './colours';
import { CyberionView } from './CyberionView';
import { framing, plainFraming } from './framing';
import { drawBackdrop, drawCard, helpTopics } from './posters';
import { cyberionSoundtrack } from './sound/soundtrack';

export const cyberionLook: GameLook<CyberionWorld, CyberionEvent, CyberionInput> = {
  field: FIELD,
  framing,
  accent: COLOURS.gold,
  pitch: 'You are made of glass, and the whole planet is keeping quiet. Find out why.',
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

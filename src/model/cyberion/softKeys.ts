import type { ReadonlyJourney } from './Journey';
import type { PlayState } from './PlayState';

export type SoftAction =
  | 'talk'
  | 'pickUp'
  | 'lookAt'
  | 'openMenu'
  | 'choose'
  | 'close'
  | 'nextPage'
  | 'skipIntro'
  | 'strikeAgain'
  | 'backOut'
  | 'walkOn'
  | 'goBack'
  | 'finish';

/** What the left and the right action do. Null is nothing. */
export type SoftKeys = Readonly<Record<'leftAction' | 'rightAction', SoftAction | null>>;

/** The buttons show these, and the world carries them out, so the two cannot disagree. */
export function softKeysOf(
  { phase, panel, narration }: Pick<PlayState, 'phase' | 'panel' | 'narration'>,
  journey: Pick<ReadonlyJourney, 'scene' | 'creaturesHere' | 'itemsHere' | 'fixturesHere'>,
): SoftKeys {
  if (phase.name === 'intro') return keys('nextPage', 'skipIntro');
  if (narration.hasMore) return keys('nextPage', phase.name === 'exploring' ? 'close' : null);

  switch (phase.name) {
    case 'leaving':
    case 'arriving':
      return keys(null, null);
    case 'moment':
    case 'parting':
      return keys('walkOn', null);
    case 'fighting':
      if (phase.fight.stage !== 'standoff') return keys(null, null);
      return keys(panel === null ? 'strikeAgain' : 'choose', 'backOut');
    case 'fallen':
      return keys('choose', null);
    case 'ending':
      return keys('finish', journey.scene.endsBadly ? 'goBack' : null);
    case 'exploring': {
      if (panel !== null) return keys('entries' in panel ? 'choose' : null, 'close');
      if (narration.page?.speaker !== undefined) return keys('close', 'openMenu');
      if (journey.creaturesHere.length > 0) return keys('talk', 'openMenu');
      if (journey.itemsHere.length > 0) return keys('pickUp', 'openMenu');
      return keys(journey.fixturesHere.length > 0 ? 'lookAt' : 'talk', 'openMenu');
    }
  }
}

function keys(leftAction: SoftAction | null, rightAction: SoftAction | null): SoftKeys {
  return { leftAction, rightAction };
}

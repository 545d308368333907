import type { ReadonlyJourney } from './Journey';
import type { PlayState } from './PlayState';

export type SoftAction =
  | 'talk'
  | 'pickUp'
  | 'openMenu'
  | 'choose'
  | 'close'
  | 'nextPage'
  | 'skipIntro'
  | 'strikeAgain'
  | 'backOut'
  | 'walkOn'
  | 'finish';

/** What the left and the right action do. Null is nothing. */
export type SoftKeys = Readonly<Record<'leftAction' | 'rightAction', SoftAction | null>>;

/** The buttons show these, and the world carries them out, so the two cannot disagree. */
export function softKeysOf(
  { phase, panel, narration }: Pick<PlayState, 'phase' | 'panel' | 'narration'>,
  journey: Pick<ReadonlyJourney, 'creaturesHere' | 'itemsHere'>,
): SoftKeys {
  if (phase.name === 'intro') return keys('nextPage', 'skipIntro');
  if (narration.hasMore) return keys('nextPage', phase.name === 'exploring' ? 'close' : null);

  switch (phase.name) {
    case 'leaving':
    case 'arriving':
      return keys(null, null);
    case 'moment':
      return keys('walkOn', null);
    case 'fighting':
      return phase.fight.stage === 'standoff' ? keys('strikeAgain', 'backOut') : keys(null, null);
    case 'fallen':
      return keys('choose', null);
    case 'ending':
      return keys('finish', null);
    case 'exploring': {
      if (panel !== null) return keys(panel.kind === 'menu' ? 'choose' : null, 'close');
      if (narration.page?.speaker !== undefined) return keys('close', 'openMenu');
      const isAloneWithItems = journey.creaturesHere.length === 0 && journey.itemsHere.length > 0;
      return keys(isAloneWithItems ? 'pickUp' : 'talk', 'openMenu');
    }
  }
}

function keys(leftAction: SoftAction | null, rightAction: SoftAction | null): SoftKeys {
  return { leftAction, rightAction };
}

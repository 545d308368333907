import type { CyberionWorld } from './CyberionWorld';

export type SoftAction =
  | 'Talk'
  | 'Pick Up'
  | 'Menu'
  | 'Next'
  | 'Skip'
  | 'Choose'
  | 'Close'
  | 'Attack'
  | 'Back Out'
  | 'Go On'
  | 'The End';

/** What the left and the right action do. Null is nothing. */
export type SoftKeys = readonly [left: SoftAction | null, right: SoftAction | null];

/** The buttons show these, and the world obeys them, so the two cannot disagree. */
export function softKeysOf({ phase, panel, narration, journey }: CyberionWorld): SoftKeys {
  if (phase.name === 'intro') return ['Next', 'Skip'];
  if (narration.hasMore) return ['Next', phase.name === 'exploring' ? 'Close' : null];

  switch (phase.name) {
    case 'leaving':
    case 'arriving':
      return [null, null];
    case 'moment':
      return ['Go On', null];
    case 'fighting':
      return phase.fight.stage === 'standoff' ? ['Attack', 'Back Out'] : [null, null];
    case 'fallen':
      return ['Choose', null];
    case 'ending':
      return ['The End', null];
    case 'exploring':
      if (panel !== null) return [panel.kind === 'menu' ? 'Choose' : null, 'Close'];
      if (narration.page?.speaker !== undefined) return ['Close', 'Menu'];
      return [
        journey.creaturesHere.length === 0 && journey.itemsHere.length > 0 ? 'Pick Up' : 'Talk',
        'Menu',
      ];
  }
}

import { DIRECTIONS, type Direction } from '../../model/cyberion/compass';
import type { CyberionEvent } from '../../model/cyberion/CyberionEvent';
import type { CyberionInput } from '../../model/cyberion/CyberionInput';
import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import { AdventurePictures } from '../../view/cyberion/AdventurePictures';
import { cyberionRules } from '../../model/cyberion/shipped';
import { cyberionLook } from '../../view/cyberion/look';
import type { GameDefinition } from '../GameDefinition';
import { PAD } from '../input/codes';
import { DIRECTION_CONTROLS } from '../input/movement';
import { LoadingScreen } from './cyberion/LoadingScreen';
import { SplashScreen } from './cyberion/SplashScreen';

/** Each action is the verb of the same name. */
const ACTIONS = [
  'leftAction',
  'rightAction',
  'explore',
  'pickUp',
  'give',
  'use',
  'hint',
  'map',
  'journal',
] as const;

export const cyberion: GameDefinition<
  CyberionWorld,
  CyberionInput,
  CyberionEvent,
  Direction | (typeof ACTIONS)[number]
> = {
  rules: cyberionRules,
  look: cyberionLook,
  actions: {
    north: { label: 'North', group: 'Walk', ...DIRECTION_CONTROLS.up },
    east: { label: 'East', group: 'Walk', ...DIRECTION_CONTROLS.right },
    south: { label: 'South', group: 'Walk', ...DIRECTION_CONTROLS.down },
    west: { label: 'West', group: 'Walk', ...DIRECTION_CONTROLS.left },
    leftAction: { label: 'Talk, choose', keys: ['KeyZ', 'Enter', 'Space'], button: PAD.a },
    rightAction: { label: 'Menu, close', keys: ['KeyX', 'Mouse2'], button: PAD.b },
    explore: { label: 'Explore', keys: ['KeyE'] },
    pickUp: { label: 'Pick up', keys: ['KeyC'], button: PAD.x },
    give: { label: 'Give', keys: ['KeyG'], button: PAD.y },
    use: { label: 'Use', keys: ['KeyF'] },
    hint: { label: 'Hint', keys: ['KeyH'] },
    map: { label: 'Map', keys: ['KeyQ'], button: PAD.leftBumper },
    journal: { label: 'Journal', keys: ['KeyJ'], button: PAD.rightBumper },
  },

  lobby: (context, mode, exits) => new SplashScreen(context, mode, exits),
  loadingScreen: (context, { adventure }, done) =>
    new LoadingScreen(context, AdventurePictures.of(adventure.pictures), done),
  loadKit: async () => (await import('./cyberion/adventureKit')).adventureKit,
  leavesOn: ({ type }) => type === 'quit',

  readInput(controls, { phase, phaseTicks, narration, panel }) {
    const pressed = [...ACTIONS, ...DIRECTIONS].find((action) => controls.pressed(action));
    // A key held through a walk goes on walking, until there is something to read.
    const hasJustArrived =
      phase.name === 'exploring' && phaseTicks === 0 && narration.page === null && panel === null;
    const verb = pressed ?? (hasJustArrived ? controls.latestOf(DIRECTIONS) : null);
    return { command: verb === null ? null : { verb } };
  },
};

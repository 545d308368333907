import { DIRECTIONS, OPPOSITE, type Direction } from '../../model/ninja/map/Direction';
import type { NinjaEvent } from '../../model/ninja/NinjaEvent';
import type { NinjaInput } from '../../model/ninja/NinjaInput';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { ninjaRules } from '../../model/ninja/shipped';
import { ninjaLook } from '../../view/ninja/look';
import type { GameDefinition } from '../GameDefinition';
import { PAD } from '../input/codes';
import { MOVE_ACTIONS } from '../input/movement';
import { ChaptersScreen } from './ninja/ChaptersScreen';
import { PickerScreen } from './ninja/PickerScreen';

export const ninja: GameDefinition<
  NinjaWorld,
  NinjaInput,
  NinjaEvent,
  Direction | 'dash' | 'smoke' | 'decoy' | 'range'
> = {
  rules: ninjaRules,
  look: ninjaLook,
  levelLabel: 'Level',
  actions: {
    ...MOVE_ACTIONS,
    dash: { label: 'Dash', keys: ['Space', 'KeyZ'], halves: ['Space', 'Enter'], button: PAD.a },
    smoke: { label: 'Smoke bomb', keys: ['KeyX', 'ShiftLeft'], halves: ['KeyE', 'Slash'], button: PAD.b },
    decoy: {
      label: 'Throw log',
      keys: ['KeyF', 'KeyV'],
      halves: ['KeyF', 'Comma'],
      button: PAD.x,
      modes: ['shadow'],
    },
    range: { label: 'Show ranges', keys: ['KeyC'], halves: ['KeyQ', 'Period'], button: PAD.y },
  },

  lobby: (context, mode, exits, seats) =>
    mode === 'campaign' ? new PickerScreen(context, exits, seats) : undefined,
  startPicker: {
    label: 'Chapters',
    open: (context, exits, back) => new ChaptersScreen(context, exits, back),
  },

  loadKit: async () => (await import('./ninja/mapKit')).mapKit,

  readInput(controls) {
    const move = controls.latestOf(DIRECTIONS);
    // Backing away from a wall because an old key is still down would only look like a stutter.
    const sideways = DIRECTIONS.filter((direction) => direction !== move && OPPOSITE[direction] !== move);
    return {
      move,
      orElse: controls.latestOf(sideways),
      dash: controls.pressed('dash'),
      smoke: controls.pressed('smoke'),
      ...(controls.pressed('decoy') && { decoy: true }),
      range: controls.pressed('range'),
    };
  },
};

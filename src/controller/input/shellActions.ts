import type { Actions } from './Bindings';
import { PAD } from './codes';

export const REWIND_ACTION = 'rewind';

/** What every game has beside its own actions. These are remapped along with them. */
export const SHELL_ACTIONS: Actions = {
  [REWIND_ACTION]: { label: 'Rewind', keys: ['KeyR', 'Backspace'], button: PAD.select },
};

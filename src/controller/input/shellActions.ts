import type { Actions } from './Bindings';
import { PAD } from './codes';

export const REWIND_ACTION = 'rewind';

const REWIND_CONTROLS = { keys: ['KeyR', 'Backspace'], button: PAD.select } as const;

/** What every game has beside its own actions. These are remapped along with them. */
export const SHELL_ACTIONS: Actions = { [REWIND_ACTION]: { label: 'Rewind', ...REWIND_CONTROLS } };

/** The same controls, as a Pentathlon event uses them. */
export const RETRY_ACTIONS: Actions = { [REWIND_ACTION]: { label: 'Retry', ...REWIND_CONTROLS } };

import type { PlayerSettings } from '../../model/records/Settings';
import type { GameDefinition } from '../GameDefinition';
import { Bindings } from '../input/Bindings';
import { RETRY_ACTIONS } from '../input/shellActions';
import type { Meet } from './Meet';

/** An entrant's own keys. An event cannot be rewound, so where it can be retried, the rewind key does that. */
export function bindingsFor(
  { rules, actions }: GameDefinition,
  { bindings, rewind }: PlayerSettings,
  { kind }: Meet,
): Bindings {
  return new Bindings({ ...actions, ...(kind === 'event' && rewind && RETRY_ACTIONS) }, bindings[rules.id]);
}

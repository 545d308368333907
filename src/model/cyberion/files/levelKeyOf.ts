import { fingerprint } from '../../core/fingerprint';
import type { Adventure } from '../story/Adventure';

/**
 * The same story shares a top ten, however its tables were saved. Stored scores name this key, so whatever a
 * story does not use must add nothing to it.
 */
export function levelKeyOf({ scenes, items, creatures, script }: Adventure): string {
  return fingerprint(JSON.stringify([scenes, items, creatures, ...(script.isEmpty ? [] : [script.lines])]));
}

import { fingerprint } from '../../model/core/fingerprint';

/** For naming a stored file. */
export function newId(): string {
  return fingerprint(`${Date.now()} ${Math.random()}`);
}

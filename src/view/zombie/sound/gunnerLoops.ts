import type { ArenaDrawContext } from '../ArenaDrawContext';
import type { Cue } from '../../audio/Soundtrack';
import { MINIGUN_MOTOR } from './gunSounds';
import { HEARTBEAT, PICKING_UP } from './runSounds';

/** What is heard of the players for as long as it lasts, in every mode. */
export function gunnerLoops({ players, firstAid }: ArenaDrawContext['world']['arena']): Cue[] {
  const spin = Math.max(...players.map(({ arsenal }) => arsenal.guns.minigun.gauge));
  return [
    ...(spin > 0 ? [{ effect: MINIGUN_MOTOR, pitch: 0.3 + 0.7 * spin }] : []),
    ...(players.some(({ lives }) => lives === 1) ? [{ effect: HEARTBEAT }] : []),
    ...(firstAid.isUnderWay ? [{ effect: PICKING_UP, pitch: 1 + firstAid.progress }] : []),
  ];
}

import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { SurvivorId, UndeadKind } from '../../../model/zombie/escape/kinds';
import { UNDEAD } from '../../../model/zombie/escape/tuning';
import type { Undead } from '../../../model/zombie/escape/undead/Undead';
import { fallPictures, type Corpse } from '../effects/Deaths';
import { OUTFITS, type Outfit } from '../painters/player';
import { FIGURES, figurePictures, walkFrameOf, type Figure, type Pose } from '../painters/zombies';
import { figureSheet } from '../sheets';

export const SURVIVOR_OUTFITS: Readonly<Record<SurvivorId, Outfit>> = {
  courier: OUTFITS[0],
  ranger: OUTFITS[1],
  mechanic: OUTFITS[2],
  firefighter: OUTFITS[3],
};

interface Look {
  readonly walking: readonly [Figure, ...Figure[]];
  /** Its first frame is the signal, and the rest are the strike. */
  readonly attacking?: Figure;
}

export const UNDEAD_LOOKS: Readonly<Record<UndeadKind, Look>> = {
  normal: { walking: FIGURES.normal },
  frail: { walking: FIGURES.frail },
  strong: { walking: FIGURES.strong },
  runner: { walking: FIGURES.runner },
  spitter: { walking: FIGURES.spitter, attacking: 'spitterAttacking' },
  bloater: { walking: ['bloater'], attacking: 'bloaterAttacking' },
  wrecker: { walking: ['wrecker'], attacking: 'wreckerAttacking' },
  riot: { walking: ['riot'] },
  brute: { walking: FIGURES.miniBoss, attacking: 'miniBossAttacking' },
  screamer: { walking: ['screamer'], attacking: 'screamerAttacking' },
  butcher: { walking: ['butcher'], attacking: 'butcherAttacking' },
  digger: { walking: ['digger'] },
  conductor: { walking: ['conductor'], attacking: 'conductorAttacking' },
  patientZero: { walking: ['patientZero'], attacking: 'patientZeroAttacking' },
};

export function poseOf(zombie: ReadOnly<Undead>, ticks: number): Pose {
  const { kind, id, attack, isBuried, stunTicks, facesEast: flip } = zombie;
  const { walking, attacking } = UNDEAD_LOOKS[kind];
  if (attack !== null && attacking !== undefined) {
    const isSignalling = attack.ticks < attack.signalTicks;
    const isNearlyOver = attack.move === 'burst' && 2 * attack.ticks > attack.signalTicks;
    const frame =
      isSignalling && !isNearlyOver ? 0 : 1 + ((ticks >> 2) % (figureSheet.frameCount(attacking) - 1));
    return { figure: attacking, frame, flip };
  }
  const figure = isBuried ? 'diggerBuried' : (walking[id % walking.length] ?? walking[0]);
  return { figure, frame: stunTicks > 0 ? 0 : walkFrameOf(zombie, ticks), flip };
}

export function corpseOf(kind: UndeadKind): Corpse {
  return {
    figure: UNDEAD_LOOKS[kind].walking[0],
    size: UNDEAD[kind].isBoss ? 'boss' : kind === 'frail' ? kind : 'usual',
  };
}

/** In the order that a run meets them. */
export function* undeadPictures(): Generator<ImageBitmap> {
  for (const kind of Object.keys(UNDEAD_LOOKS) as UndeadKind[]) {
    const { walking, attacking } = UNDEAD_LOOKS[kind];
    yield* figurePictures(walking.concat(attacking ?? []), UNDEAD[kind]);
    yield* fallPictures(corpseOf(kind));
  }
}

import type { Vector } from '../../core/geometry';
import type { Directed, GunnerEvent, Placed, Seated } from '../ZombieEvent';
import type { MoveId, PerkId, UndeadKind } from './kinds';
import type { BlastKind } from './tuning';
import type { Zone } from './undead/Zone';

type Happening =
  | GunnerEvent
  | ({ readonly type: 'undeadHit' | 'undeadKilled' | 'critical'; readonly kind: UndeadKind } & Directed)
  | ({ readonly type: 'blast'; readonly kind: BlastKind; readonly radiusPx: number } & Placed)
  | ({
      readonly type: 'moveSignalled' | 'moveMade';
      readonly move: MoveId;
      readonly zones: readonly Zone[];
    } & Placed)
  | { readonly type: 'lightning'; readonly path: readonly Vector[] }
  | ({ readonly type: 'rolled' | 'sparked' | 'shieldBroken' | 'cashTaken' | 'keyTaken' | 'healed' } & Placed)
  | ({ readonly type: 'perkWorked'; readonly perk: PerkId } & Placed)
  | { readonly type: 'comboRose'; readonly multiplier: number }
  | { readonly type: 'waveBegan' | 'taskBegan' | 'bossComing' | 'bossEnraged' | 'overtime' | 'waveCleared' }
  | {
      readonly type:
        'counterOpened' | 'cursorMoved' | 'doneChanged' | 'sold' | 'unsold' | 'rerolled' | 'locked';
    }
  | { readonly type: 'liftedOff' | 'gameOver' };

export type EscapeEvent = Happening & Partial<Seated>;

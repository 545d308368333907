import type { ReadOnly } from '../../model/core/ReadOnly';
import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';

/** The world as the view knows it. */
export type Seen = ReadOnly<CyberionWorld>;

export type SeenPanel<Kind> = Extract<Seen['panel'], { kind: Kind }>;
export type SeenFight = Extract<Seen['phase'], { name: 'fighting' }>['fight'];

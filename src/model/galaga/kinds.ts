/** `captive` is the player's own ship in enemy hands; a `splinter` is one third of a splitter. */
export type FighterKind =
  'blue' | 'red' | 'boss' | 'captive' | 'splinter' | 'lancer' | 'minelayer' | 'warden';

export type WeaponKind = 'plain' | 'rapid' | 'spread' | 'pierce';

export type PowerUpKind = 'shield' | 'bomb' | Exclude<WeaponKind, 'plain'>;

/** Fighters fire pellets, missiles and mines; the hive acid, the dreadnought shells, the oracle sparks. */
export type EnemyShotKind = 'pellet' | 'missile' | 'mine' | 'acid' | 'shell' | 'spark';

export type MothershipKind = 'hive' | 'dreadnought' | 'oracle';

export type PartKind = 'pod' | 'turret' | 'shard';

type HiveAttack = 'brood' | 'spit' | 'lunge';
type DreadnoughtAttack = 'broadside' | 'cannon' | 'barrage' | 'missiles';
type OracleAttack = 'gaze' | 'nova' | 'prism';

/** `cannon`, `gaze` and `prism` are lasers. */
export type AttackKind = HiveAttack | DreadnoughtAttack | OracleAttack;

export type StageKind = 'swarm' | 'challenge' | 'mothership';

export type Tier = 'early' | 'middle' | 'late';

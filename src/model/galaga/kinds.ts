/**
 * `captive` is the player's own ship in enemy hands; a `splinter` is one third of a splitter; a `brute` is two
 * fighters merged; a `jailer` runs past with a lifeboat.
 */
export type FighterKind =
  'blue' | 'red' | 'boss' | 'captive' | 'splinter' | 'lancer' | 'minelayer' | 'warden' | 'brute' | 'jailer';

export type WeaponKind = 'plain' | 'rapid' | 'spread' | 'pierce';

/** A `sliver` is thrown off by a module or a lens, and counts as neither a shot nor a miss. */
export type BulletKind = WeaponKind | 'charged' | 'sliver';

export type PowerUpKind = 'shield' | 'bomb' | 'lifeboat' | Exclude<WeaponKind, 'plain'>;

/** Fighters fire the first four, and motherships the rest. */
export type EnemyShotKind =
  'pellet' | 'missile' | 'mine' | 'torpedo' | 'acid' | 'shell' | 'spark' | 'boulder' | 'bubble' | 'ember';

export type MothershipKind =
  'hive' | 'dreadnought' | 'oracle' | 'crusher' | 'angler' | 'firebird' | 'serpent' | 'queen';

export type PartKind = 'pod' | 'turret' | 'shard' | 'claw' | 'lure' | 'wing' | 'coil' | 'egg';

type HiveAttack = 'brood' | 'spit' | 'lunge';
type DreadnoughtAttack = 'broadside' | 'cannon' | 'barrage' | 'missiles';
type OracleAttack = 'gaze' | 'nova' | 'prism';
type CrusherAttack = 'hurl' | 'gravel' | 'drill';
type AnglerAttack = 'bubbles' | 'glare' | 'gulp';
type FirebirdAttack = 'feathers' | 'embers' | 'pyre';
type SerpentAttack = 'scales' | 'venom' | 'fangs';
type QueenAttack = 'decree' | 'tears' | 'wrath';

export type AttackKind =
  | HiveAttack
  | DreadnoughtAttack
  | OracleAttack
  | CrusherAttack
  | AnglerAttack
  | FirebirdAttack
  | SerpentAttack
  | QueenAttack;

/** The ships that a player can choose from. */
export type CraftId = 'dart' | 'swift' | 'anvil';

export type StageKind = 'swarm' | 'challenge' | 'mothership';

export type Tier = 'early' | 'middle' | 'late';

import { GUN_KINDS, type GunKind } from '../kinds';

export type PlaceId = 'street' | 'market' | 'underground' | 'rooftop';

export const SURVIVOR_IDS = ['courier', 'ranger', 'mechanic', 'firefighter'] as const;
export type SurvivorId = (typeof SURVIVOR_IDS)[number];

export type BossId = 'wrecker' | 'butcher' | 'conductor' | 'patientZero';

// prettier-ignore
export type UndeadKind =
  | 'frail' | 'normal' | 'strong' | 'runner' | 'spitter' | 'brute'
  | 'bloater' | 'riot' | 'digger' | 'screamer'
  | BossId;

// prettier-ignore
export type MoveId =
  | 'spit' | 'burst' | 'erupt' | 'scream' | 'charge' | 'stomp' | 'slam' | 'leap'
  | 'rain' | 'cleavers' | 'whirl' | 'trains' | 'crossing' | 'nova';

export type MissileKind = 'spit' | 'cleaver';

// prettier-ignore
export type PerkId =
  | 'hollowPoints' | 'hairTrigger' | 'deadeye' | 'drillTips' | 'ricochet' | 'bloodhound' | 'rearGuard' | 'shrapnel'
  | 'incendiary' | 'wildfire' | 'cremation' | 'hotHeels'
  | 'arcRounds' | 'copperWire' | 'teslaCoil' | 'thunderclap'
  | 'frostRounds' | 'brittle' | 'thermalShock'
  | 'drone' | 'sentry' | 'sawBlade' | 'smartLink' | 'partingGift'
  | 'bandolier' | 'clusterBombs' | 'napalm' | 'demolition'
  | 'trainers' | 'acrobat' | 'riotVest' | 'bigHeart' | 'secondWind' | 'spite'
  | 'magnet' | 'piggyBank' | 'looseChange'
  | 'splitShot' | 'glassCannon' | 'bloodMoney' | 'lastStand'
  | 'akimbo' | 'blastingCaps' | 'railSlugs' | 'heatVent' | 'harness';

/** What a blow is credited to. */
export type Source = GunKind | PerkId | 'grenade' | 'barrel';

export const SLOTS = [0, 1, 2, 3] as const;
export type Slot = (typeof SLOTS)[number];

/** Something to press in the shop. A gun's spot sells it, and then its upgrades. */
export type CounterSpot = `perk${Slot}` | `lock${Slot}` | GunKind | 'heart' | 'reroll';

export const COUNTER_SPOTS: readonly CounterSpot[] = [
  ...SLOTS.flatMap((slot) => [`perk${slot}`, `lock${slot}`] as const),
  ...GUN_KINDS,
  'heart',
  'reroll',
];

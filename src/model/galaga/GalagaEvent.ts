import type { Vector } from '../core/geometry';
import type { Seat } from '../core/seats';
import type {
  AttackKind,
  EnemyShotKind,
  FighterKind,
  MothershipKind,
  PartKind,
  PowerUpKind,
  StageKind,
  Tier,
  WeaponKind,
} from './kinds';
import type { ComboId, ModuleId } from './voyage/modules';
import type { Prize, SectorId } from './voyage/sectors';

type At<Type extends string, Details = unknown> = {
  readonly type: Type;
  readonly position: Vector;
} & Readonly<Details>;

type Plain<Type extends string, Details = unknown> = { readonly type: Type } & Readonly<Details>;

type ShipEvent =
  | At<'shotFired', { weapon: WeaponKind | 'charged' }>
  | At<'shipDestroyed'>
  /** One hull of a dual or a triple ship. */
  | At<'halfDestroyed'>
  | At<'shipReady'>
  | Plain<'extraShip'>
  | At<'bombLaunched'>
  | At<'bombExploded', { radius: number }>
  /** The bomb button, with no bomb left. */
  | Plain<'bombRefused'>
  | At<'powerUpDropped', { kind: PowerUpKind }>
  | At<'powerUpCollected', { kind: PowerUpKind }>
  | At<'shieldHit', { hitsLeft: number }>
  /** Worn out by hits or by time. */
  | At<'shieldLost'>
  | Plain<'weaponExpired'>
  | Plain<'chainRose', { multiplier: number }>
  /** A module has raised a shield, or built a bomb. */
  | At<'gearGained', { kind: 'shield' | 'bomb' }>
  | At<'arcJumped', { to: Vector }>
  /** Every enemy shot has been wiped away. */
  | At<'pulseFired'>;

type FighterEvent =
  | Plain<'waveEntered'>
  | At<'diveStarted', { kind: FighterKind }>
  | At<'enemyFired', { kind: EnemyShotKind }>
  /** Hit, but still flying. */
  | At<'fighterDamaged', { kind: FighterKind }>
  | At<'fighterDestroyed', { kind: FighterKind; points: number; flying: boolean; close: boolean }>
  /** Shot down, or caught in a bomb's blast. */
  | At<'enemyShotDestroyed', { kind: EnemyShotKind }>
  | At<'mineBurst'>
  | At<'splitStarted'>
  | At<'fighterSplit'>
  /** A whole challenge wave, or all three splinters. */
  | At<'squadBonus', { points: number }>;

type CaptureEvent =
  | At<'beamOpened'>
  /** The ship starts to rise. */
  | At<'shipCaught'>
  /** The boss died while the ship was rising. */
  | At<'shipReleased'>
  | At<'shipCaptured'>
  | At<'rescueStarted'>
  | At<'shipDocked'>;

type TeamEvent =
  /** Their last ship is gone, and their partner fights on. */
  | At<'playerOut'>
  | At<'playerBack'>
  /** Its seat is the rescuer's. */
  | At<'partnerRescued', { points: number }>;

type MothershipEvent =
  | At<'mothershipArrived', { kind: MothershipKind }>
  | At<'attackSignalled', { attack: AttackKind }>
  | At<'attackStarted', { attack: AttackKind }>
  | At<'mothershipHit'>
  /** A shot bounced off armour or a closed eye. */
  | At<'shotDeflected'>
  | At<'partHit', { kind: PartKind }>
  | At<'partDestroyed', { kind: PartKind; points: number }>
  | At<'partRegrown', { kind: PartKind }>
  | At<'mothershipPhaseChanged', { phase: number }>
  | At<'mothershipTurnedFierce'>
  /** The killing hit. It burns for a moment before `mothershipExploded`. */
  | At<'mothershipDefeated', { kind: MothershipKind; points: number }>
  | At<'mothershipExploded', { kind: MothershipKind }>;

type HazardEvent =
  | At<'shotSplit'>
  | At<'rockHit'>
  | At<'rockBroken'>
  | At<'freighterHit'>
  | At<'freighterLost'>
  | At<'freighterSaved', { points: number }>
  | At<'mergeStarted'>
  | At<'fightersMerged'>
  | At<'flareSignalled'>
  | At<'flareErupted'>;

type VoyageEvent =
  | Plain<'choiceOpened'>
  | Plain<'cursorMoved'>
  | Plain<'moduleFitted', { module: ModuleId }>
  | Plain<'comboFormed', { combo: ComboId }>
  | Plain<'sectorChosen', { sector: SectorId }>
  | Plain<'prizeWon', { prize: Prize }>
  | At<'jailerSighted'>
  | Plain<'voyageWon'>;

type RunEvent =
  | Plain<'stageStarted', { stage: number; kind: StageKind; tier: Tier }>
  | Plain<'stageCleared', { stage: number }>
  | Plain<'challengeEnded', { hits: number; bonus: number; perfect: boolean }>
  /** Each of a caravan's last ten seconds. */
  | Plain<'countdown', { secondsLeft: number }>
  | Plain<'timeUp'>
  | Plain<'gameOver'>;

export type GalagaEvent = (
  ShipEvent | FighterEvent | CaptureEvent | TeamEvent | MothershipEvent | HazardEvent | VoyageEvent | RunEvent
) & {
  /** In a run for two, whose ship it befell or whose kill it was. */
  readonly seat?: Seat;
};

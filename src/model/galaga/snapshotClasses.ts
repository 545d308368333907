import { EventQueue } from '../core/EventQueue';
import { Random } from '../core/Random';
import { Battlefield } from './Battlefield';
import { BlueFighter } from './fighters/BlueFighter';
import { BonusSquad } from './fighters/BonusSquad';
import { BossFighter } from './fighters/BossFighter';
import { Brute } from './fighters/Brute';
import { CapturedShip } from './fighters/CapturedShip';
import { Formation } from './fighters/Formation';
import { Jailer } from './fighters/Jailer';
import { Lancer } from './fighters/Lancer';
import { Minelayer } from './fighters/Minelayer';
import { RedFighter } from './fighters/RedFighter';
import { Splinter } from './fighters/Splinter';
import { Warden } from './fighters/Warden';
import { Angler } from './motherships/Angler';
import { Crusher } from './motherships/Crusher';
import { Dreadnought } from './motherships/Dreadnought';
import { Firebird } from './motherships/Firebird';
import { Hive } from './motherships/Hive';
import { Oracle } from './motherships/Oracle';
import { Part } from './motherships/Part';
import { Queen } from './motherships/Queen';
import { Serpent } from './motherships/Serpent';
import { Flight } from './paths/Flight';
import { Chain } from './ship/Chain';
import { Gear } from './ship/Gear';
import { Gun } from './ship/Gun';
import { Meter } from './ship/Meter';
import { Player } from './ship/Player';
import { PowerUp } from './ship/PowerUp';
import { RescuedShip } from './ship/RescuedShip';
import { Shield } from './ship/Shield';
import { Ship } from './ship/Ship';
import { Team } from './ship/Team';
import { Bomb } from './shots/Bomb';
import { Bullet } from './shots/Bullet';
import { Ember } from './shots/Ember';
import { EnemyShot } from './shots/EnemyShot';
import { Mine } from './shots/Mine';
import { Missile } from './shots/Missile';
import { Volley } from './shots/Volley';
import { Campaign } from './stages/Campaign';
import { ChallengeStage } from './stages/ChallengeStage';
import { DiveDirector } from './stages/DiveDirector';
import { Ladder } from './stages/Ladder';
import { MothershipStage } from './stages/MothershipStage';
import { Relay } from './stages/Relay';
import { Splitter } from './stages/Splitter';
import { SwarmStage } from './stages/SwarmStage';
import { WaveQueue } from './stages/WaveQueue';
import { Stats } from './Stats';
import { Choice } from './voyage/Choice';
import { FreshPress } from './voyage/FreshPress';
import { Convoy } from './voyage/hazards/Convoy';
import { Darkness } from './voyage/hazards/Darkness';
import { Flares } from './voyage/hazards/Flares';
import { Freighter } from './voyage/hazards/Freighter';
import { Lenses } from './voyage/hazards/Lenses';
import { Merging } from './voyage/hazards/Merging';
import { Rock } from './voyage/hazards/Rock';
import { Rocks } from './voyage/hazards/Rocks';
import { Tide } from './voyage/hazards/Tide';
import { Walls } from './voyage/hazards/Walls';
import { Loadout } from './voyage/Loadout';
import { Voyage } from './voyage/Voyage';

/** Every class that the world's fields can hold. */
export const SNAPSHOT_CLASSES = {
  Angler,
  Battlefield,
  BlueFighter,
  Bomb,
  BonusSquad,
  BossFighter,
  Brute,
  Bullet,
  Campaign,
  CapturedShip,
  Chain,
  ChallengeStage,
  Choice,
  Convoy,
  Crusher,
  Darkness,
  DiveDirector,
  Dreadnought,
  Ember,
  EnemyShot,
  EventQueue,
  Firebird,
  Flares,
  Flight,
  Formation,
  Freighter,
  FreshPress,
  Gear,
  Gun,
  Hive,
  Jailer,
  Ladder,
  Lancer,
  Lenses,
  Loadout,
  Merging,
  Meter,
  Mine,
  Minelayer,
  Missile,
  MothershipStage,
  Oracle,
  Part,
  Player,
  PowerUp,
  Queen,
  Random,
  RedFighter,
  Relay,
  RescuedShip,
  Rock,
  Rocks,
  Serpent,
  Shield,
  Ship,
  Splinter,
  Splitter,
  Stats,
  SwarmStage,
  Team,
  Tide,
  Volley,
  Voyage,
  Walls,
  Warden,
  WaveQueue,
};

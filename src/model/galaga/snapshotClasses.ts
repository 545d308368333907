import { EventQueue } from '../core/EventQueue';
import { Random } from '../core/Random';
import { Battlefield } from './Battlefield';
import { BlueFighter } from './fighters/BlueFighter';
import { BossFighter } from './fighters/BossFighter';
import { CapturedShip } from './fighters/CapturedShip';
import { Formation } from './fighters/Formation';
import { Lancer } from './fighters/Lancer';
import { Minelayer } from './fighters/Minelayer';
import { RedFighter } from './fighters/RedFighter';
import { Splinter } from './fighters/Splinter';
import { BonusSquad } from './fighters/BonusSquad';
import { Warden } from './fighters/Warden';
import { Dreadnought } from './motherships/Dreadnought';
import { Hive } from './motherships/Hive';
import { Oracle } from './motherships/Oracle';
import { Part } from './motherships/Part';
import { Flight } from './paths/Flight';
import { Stats } from './Stats';
import { Gun } from './ship/Gun';
import { Player } from './ship/Player';
import { PowerUp } from './ship/PowerUp';
import { RescuedShip } from './ship/RescuedShip';
import { Shield } from './ship/Shield';
import { Ship } from './ship/Ship';
import { Team } from './ship/Team';
import { Bomb } from './shots/Bomb';
import { Bullet } from './shots/Bullet';
import { EnemyShot } from './shots/EnemyShot';
import { Mine } from './shots/Mine';
import { Missile } from './shots/Missile';
import { Campaign } from './stages/Campaign';
import { ChallengeStage } from './stages/ChallengeStage';
import { DiveDirector } from './stages/DiveDirector';
import { MothershipStage } from './stages/MothershipStage';
import { Splitter } from './stages/Splitter';
import { SwarmStage } from './stages/SwarmStage';
import { WaveQueue } from './stages/WaveQueue';

/** Every class that the world's fields can hold. */
export const SNAPSHOT_CLASSES = {
  Battlefield,
  BlueFighter,
  Bomb,
  BonusSquad,
  BossFighter,
  Bullet,
  Campaign,
  CapturedShip,
  ChallengeStage,
  DiveDirector,
  Dreadnought,
  EnemyShot,
  EventQueue,
  Flight,
  Formation,
  Gun,
  Hive,
  Lancer,
  Mine,
  Minelayer,
  Missile,
  MothershipStage,
  Oracle,
  Part,
  Player,
  PowerUp,
  Random,
  RedFighter,
  RescuedShip,
  Shield,
  Ship,
  Splinter,
  Splitter,
  Stats,
  SwarmStage,
  Team,
  Warden,
  WaveQueue,
};

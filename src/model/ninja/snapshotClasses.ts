import { EventQueue } from '../core/EventQueue';
import { Random } from '../core/Random';
import { Attempt } from './Attempt';
import { Monster } from './cast/Monster';
import { MovingWall } from './cast/MovingWall';
import { Player } from './cast/Player';
import { SpawnPoint } from './cast/SpawnPoint';
import { Stride } from './cast/Stride';
import { Target } from './cast/Target';
import { TurnMemory } from './cast/TurnMemory';
import { Match } from './Match';
import { Stats } from './Stats';
import { Beat } from './stealth/Beat';
import { Decoy } from './stealth/Decoy';
import { Duellist } from './stealth/Duellist';
import { Rival } from './stealth/Rival';
import { Tracker } from './stealth/Tracker';
import { Tricks } from './stealth/Tricks';
import { WaryTarget } from './stealth/WaryTarget';
import { Tally } from './Tally';
import { Village } from './Village';

/** Every class that the world's fields can hold. */
export const SNAPSHOT_CLASSES = {
  Attempt,
  Beat,
  Decoy,
  Duellist,
  EventQueue,
  Match,
  Monster,
  MovingWall,
  Player,
  Random,
  Rival,
  SpawnPoint,
  Stats,
  Stride,
  Tally,
  Target,
  Tracker,
  Tricks,
  TurnMemory,
  Village,
  WaryTarget,
};

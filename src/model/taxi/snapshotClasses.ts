import { EventQueue } from '../core/EventQueue';
import { Random } from '../core/Random';
import { Camera } from './Camera';
import { Clock } from './Clock';
import { FrameTimer } from './FrameTimer';
import { Meter } from './Meter';
import { Coin } from './objects/Coin';
import { Driver } from './objects/Driver';
import { Blood, Fire, Smoke } from './objects/Effect';
import { EnemyCar } from './objects/EnemyCar';
import { EnvironmentCar } from './objects/EnvironmentCar';
import { Fireball } from './objects/Fireball';
import { Invincibility } from './objects/Invincibility';
import { Passenger } from './objects/Passenger';
import { Taxi } from './objects/Taxi';
import { TripEndFlag } from './objects/TripEndFlag';
import { Stats } from './Stats';
import { Street } from './Street';
import { Traffic } from './Traffic';
import { Trip } from './Trip';
import { Weather } from './Weather';

/** Every class that the world's fields can hold. */
export const SNAPSHOT_CLASSES = {
  Blood,
  Camera,
  Clock,
  Coin,
  Driver,
  EnemyCar,
  EnvironmentCar,
  EventQueue,
  Fire,
  Fireball,
  FrameTimer,
  Invincibility,
  Meter,
  Passenger,
  Random,
  Smoke,
  Stats,
  Street,
  Taxi,
  Traffic,
  Trip,
  TripEndFlag,
  Weather,
};

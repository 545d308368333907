import { EventQueue } from '../../core/EventQueue';
import { Random } from '../../core/Random';
import { Cab } from './Cab';
import { Meter } from './fares/Meter';
import { Ride } from './fares/Ride';
import { Garage } from './garage/Garage';
import { Stats } from './Stats';
import { Night } from './Night';
import { Crossing } from './road/Crossing';
import { Road } from './road/Road';
import { Bus } from './traffic/Bus';
import { Chaser } from './traffic/Chaser';
import { Crosser } from './traffic/Crosser';
import { Island, Roadworks } from './traffic/fixtures';
import { Traffic } from './traffic/Traffic';
import { Vehicle } from './traffic/Vehicle';

/** Every class that a career's fields can hold. */
export const SNAPSHOT_CLASSES = {
  Bus,
  Cab,
  Chaser,
  Crosser,
  Crossing,
  EventQueue,
  Garage,
  Island,
  Stats,
  Meter,
  Night,
  Random,
  Ride,
  Road,
  Roadworks,
  Traffic,
  Vehicle,
};

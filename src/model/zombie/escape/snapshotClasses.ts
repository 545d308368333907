import { EventQueue } from '../../core/EventQueue';
import { Random } from '../../core/Random';
import { FirstAid } from '../FirstAid';
import { Cursor } from '../shop/Cursor';
import { Arsenal } from '../weapons/Arsenal';
import { Laser } from '../weapons/Laser';
import { Minigun } from '../weapons/Minigun';
import { Weapon } from '../weapons/Weapon';
import { Barrel } from './arms/Barrel';
import { Bomb } from './arms/Bomb';
import { Flames } from './arms/Flames';
import { Gadget } from './arms/Gadget';
import { Round } from './arms/Round';
import { Cash } from './Cash';
import { Combo } from './Combo';
import { Stats } from './Stats';
import { Build } from './perks/Build';
import { Counter } from './shop/Counter';
import { EscapeArena } from './EscapeArena';
import { Survivor } from './Survivor';
import { Terms } from './Terms';
import { Bloater } from './undead/Bloater';
import { Crowd } from './undead/Crowd';
import { Digger } from './undead/Digger';
import { Missile } from './undead/Missile';
import { Riot } from './undead/Riot';
import { Undead } from './undead/Undead';
import { Spawner } from './waves/Spawner';
import { Errand, Hold, Hunt, Tend } from './waves/tasks';

/** Every class that the world's fields can hold. */
export const ESCAPE_CLASSES = {
  Arsenal,
  Barrel,
  Bloater,
  Bomb,
  Build,
  Cash,
  Combo,
  Counter,
  Crowd,
  Cursor,
  Digger,
  Errand,
  EventQueue,
  FirstAid,
  Flames,
  Gadget,
  Hold,
  Hunt,
  Laser,
  Stats,
  Minigun,
  Missile,
  Random,
  Riot,
  Round,
  EscapeArena,
  Spawner,
  Survivor,
  Tend,
  Terms,
  Undead,
  Weapon,
};

import { EventQueue } from '../core/EventQueue';
import { Random } from '../core/Random';
import { Arena } from './Arena';
import { FirstAid } from './FirstAid';
import { Player } from './Player';
import { Cursor } from './shop/Cursor';
import { Customer } from './shop/Customer';
import { Shop } from './shop/Shop';
import { HordeSpawner } from './spawning/HordeSpawner';
import { StreetSpawner } from './spawning/StreetSpawner';
import { Stats } from './Stats';
import { Arsenal } from './weapons/Arsenal';
import { Bullet } from './weapons/Bullet';
import { Grenade } from './weapons/Grenade';
import { Laser } from './weapons/Laser';
import { Minigun } from './weapons/Minigun';
import { Turret } from './weapons/Turret';
import { Weapon } from './weapons/Weapon';
import { BigBoss } from './zombies/BigBoss';
import { MiniBoss } from './zombies/MiniBoss';
import { Spit } from './zombies/Spit';
import { Spitter } from './zombies/Spitter';
import { Zombie } from './zombies/Zombie';

/** Every class that the world's fields can hold. */
export const SNAPSHOT_CLASSES = {
  Arena,
  Arsenal,
  BigBoss,
  Bullet,
  Cursor,
  Customer,
  EventQueue,
  FirstAid,
  Grenade,
  HordeSpawner,
  Laser,
  MiniBoss,
  Minigun,
  Player,
  Random,
  Shop,
  Spit,
  Spitter,
  Stats,
  StreetSpawner,
  Turret,
  Weapon,
  Zombie,
};

import type { Arena } from '../Arena';
import { HordeSpawner } from './HordeSpawner';
import type { Spawner } from './Spawner';
import { StreetSpawner } from './StreetSpawner';

export function createSpawner(arena: Arena): Spawner {
  switch (arena.mode.spawner) {
    case 'street':
      return new StreetSpawner();
    case 'horde':
      return new HordeSpawner(arena);
  }
}

import type { Goal } from '../core/GameRules';
import { secondsToTicks } from '../core/time';
import type { Arena } from './Arena';
import { GUN_KINDS } from './kinds';
import type { ModeId } from './modes';
import type { ZombieWorld } from './ZombieWorld';

function goal(
  mode: ModeId,
  [id, title, description]: readonly [string, string, string],
  isMet: (arena: Arena) => boolean,
): Goal<ZombieWorld> {
  return { id, title, description, isMet: ({ arena }) => arena.mode.id === mode && isMet(arena) };
}

export const GOALS: readonly Goal<ZombieWorld>[] = [
  goal(
    'survival',
    ['sidearm', 'Sidearm', 'In Survival, make your first 75 kills with the pistol.'],
    ({ stats }) => stats.kills >= 75 && stats.killsBy.pistol === stats.kills,
  ),
  goal(
    'survival',
    ['miser', 'Miser', 'In Survival, earn $700 before you spend any.'],
    ({ stats }) => stats.earned >= 700 && stats.spent === 0,
  ),
  goal(
    'survival',
    ['collector', 'Collector', 'In Survival, own all five guns.'],
    ({ player }) => player.arsenal.owned.length === GUN_KINDS.length,
  ),
  goal(
    'survival',
    ['untouched', 'Untouched', 'In Survival, reach nightfall, at 3:00, without losing a life.'],
    ({ ticks, stats }) => ticks >= secondsToTicks(180) && stats.livesLost === 0,
  ),
  goal(
    'survival',
    ['shepherd', 'Shepherd', 'In Survival, herd eight zombies into one grenade.'],
    ({ stats }) => stats.mostKillsByOneGrenade >= 8,
  ),
  goal(
    'survival',
    ['engineer', 'Engineer', 'In Survival, let turrets make 60 kills.'],
    ({ stats }) => stats.killsBy.turret >= 60,
  ),
  goal(
    'survival',
    ['smallHours', 'The Small Hours', 'In Survival, last six minutes.'],
    ({ ticks }) => ticks >= secondsToTicks(360),
  ),
  goal('horde', ['harvest', 'Harvest', 'In Horde, make 3000 kills.'], ({ stats }) => stats.kills >= 3000),
];

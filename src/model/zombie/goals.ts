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
    ({ tally }) => tally.kills >= 75 && tally.killsBy.pistol === tally.kills,
  ),
  goal(
    'survival',
    ['miser', 'Miser', 'In Survival, earn $700 before you spend any.'],
    ({ tally }) => tally.earned >= 700 && tally.spent === 0,
  ),
  goal(
    'survival',
    ['collector', 'Collector', 'In Survival, own all five guns.'],
    ({ player }) => player.arsenal.owned.length === GUN_KINDS.length,
  ),
  goal(
    'survival',
    ['untouched', 'Untouched', 'In Survival, reach nightfall, at 3:00, without losing a life.'],
    ({ ticks, tally }) => ticks >= secondsToTicks(180) && tally.livesLost === 0,
  ),
  goal(
    'survival',
    ['shepherd', 'Shepherd', 'In Survival, herd eight zombies into one grenade.'],
    ({ tally }) => tally.mostKillsByOneGrenade >= 8,
  ),
  goal(
    'survival',
    ['engineer', 'Engineer', 'In Survival, let turrets make 60 kills.'],
    ({ tally }) => tally.killsBy.turret >= 60,
  ),
  goal(
    'survival',
    ['smallHours', 'The Small Hours', 'In Survival, last six minutes.'],
    ({ ticks }) => ticks >= secondsToTicks(360),
  ),
  goal('horde', ['harvest', 'Harvest', 'In Horde, make 3000 kills.'], ({ tally }) => tally.kills >= 3000),
];

import type { Goal } from '../core/GameRules';
import { reaching } from '../core/reaching';
import { secondsToTicks } from '../core/time';
import { GUN_KINDS } from './kinds';
import type { ModeId } from './modes';
import type { Player } from './Player';
import type { ZombieWorld } from './ZombieWorld';

/** Goals are for one player. */
type Solo = Pick<Player, 'stats' | 'arsenal'> & { readonly ticks: number };

/** A count that is nothing in any other mode. */
function within(mode: ModeId, countOf: (solo: Solo) => number): (world: ZombieWorld) => number {
  return ({ arena, player: { stats, arsenal } }) =>
    arena.mode.id === mode ? countOf({ stats, arsenal, ticks: arena.ticks }) : 0;
}

export const GOALS: readonly Goal<ZombieWorld>[] = [
  {
    id: 'sidearm',
    title: 'Sidearm',
    description: 'In Survival, make your first 75 kills with the pistol.',
    ...reaching(
      75,
      within('survival', ({ stats }) => (stats.killsBy.pistol === stats.kills ? stats.kills : 0)),
    ),
  },
  {
    id: 'miser',
    title: 'Miser',
    description: 'In Survival, earn $700 before you spend any.',
    ...reaching(
      700,
      within('survival', ({ stats }) => (stats.spent === 0 ? stats.earned : 0)),
    ),
  },
  {
    id: 'collector',
    title: 'Collector',
    description: 'In Survival, own all five guns.',
    ...reaching(
      GUN_KINDS.length,
      within('survival', ({ arsenal }) => arsenal.owned.length),
    ),
  },
  {
    id: 'untouched',
    title: 'Untouched',
    description: 'In Survival, reach nightfall, at 3:00, without losing a life.',
    ...reaching(
      secondsToTicks(180),
      within('survival', ({ ticks, stats }) => (stats.livesLost === 0 ? ticks : 0)),
      'ticks',
    ),
  },
  {
    id: 'shepherd',
    title: 'Shepherd',
    description: 'In Survival, herd eight zombies into one grenade.',
    ...reaching(
      8,
      within('survival', ({ stats }) => stats.mostKillsByOneGrenade),
    ),
  },
  {
    id: 'engineer',
    title: 'Engineer',
    description: 'In Survival, let turrets make 60 kills.',
    ...reaching(
      60,
      within('survival', ({ stats }) => stats.killsBy.turret),
    ),
  },
  {
    id: 'smallHours',
    title: 'The Small Hours',
    description: 'In Survival, last six minutes.',
    ...reaching(
      secondsToTicks(360),
      within('survival', ({ ticks }) => ticks),
      'ticks',
    ),
  },
  {
    id: 'harvest',
    title: 'Harvest',
    description: 'In Horde, make 3000 kills.',
    ...reaching(
      3000,
      within('horde', ({ stats }) => stats.kills),
    ),
  },
];

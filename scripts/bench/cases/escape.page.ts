import { rotate } from '../../../src/model/core/geometry';
import { EscapeWorld } from '../../../src/model/zombie/escape/EscapeWorld';
import type { PerkId } from '../../../src/model/zombie/escape/kinds';
import { ARRIVALS } from '../../../src/model/zombie/escape/tuning';
import { WAVES } from '../../../src/model/zombie/escape/waves/waves';
import { UPGRADES } from '../../../src/model/zombie/tuning';
import { IDLE, type ZombieInput } from '../../../src/model/zombie/ZombieInput';
import { zombieLook } from '../../../src/view/zombie/look';
import { measureFrames } from '../measureFrames';
import { percentile } from '../timing';
import type { Row } from '../Row';

/** As many as a winner holds, chosen for how much they put on the screen. */
// prettier-ignore
const BUILD: readonly PerkId[] = [
  'splitShot', 'rearGuard', 'ricochet', 'hairTrigger', 'drillTips', 'shrapnel', 'incendiary', 'wildfire', 'cremation', 'napalm',
  'arcRounds', 'teslaCoil', 'copperWire', 'frostRounds', 'drone', 'drone', 'sentry', 'sawBlade', 'clusterBombs', 'harness',
];

/** The last wave, as full as it can be, against a player who cannot be hurt and who sweeps it with the minigun. */
export async function measure(): Promise<Row[]> {
  const world = new EscapeWorld(1, 'normal', ['courier']);
  const { player } = world;
  for (const perk of BUILD) player.takePerk(perk);
  for (let purchase = 0; purchase <= UPGRADES.most; purchase++) player.arsenal.improve('minigun');
  world.beginWave(WAVES.length);
  const { arena } = world;
  const alive: number[] = [];

  const nextInput = (): ZombieInput => {
    // The dead are replaced at the walls and the boss is healed, so that the load never eases.
    while (arena.undead.length < ARRIVALS.mostAlive)
      arena.place({
        kind: 'frail',
        position: arena.random.pick(arena.plan.entrances),
        isMarked: false,
        stride: 1,
      });
    const boss = world.task?.quarry;
    if (boss) boss.health = boss.fullHealth;
    alive.push(arena.undead.length);
    const move = rotate({ x: 1, y: 0 }, 2 * arena.ticks);
    const aim = { by: 'pointer', ...rotate({ x: 150, y: 0 }, arena.ticks) } as const;
    return { ...IDLE, move, aim, fire: true, grenade: arena.ticks % 300 === 0, invincible: true };
  };

  const name = "Escape's last wave";
  const rows = await measureFrames({ name, look: zombieLook, world, nextInput });
  return [
    ...rows,
    {
      what: `${name}: zombies alive, fewest`,
      measured: percentile(alive, 0),
      target: { atLeast: ARRIVALS.mostAlive },
    },
    { what: `${name}: kills`, measured: player.stats.kills },
  ];
}

import { add, rotate } from '../../../src/model/core/geometry';
import { FIELD, HORDE } from '../../../src/model/zombie/tuning';
import { IDLE, type ZombieInput } from '../../../src/model/zombie/ZombieInput';
import { ZombieWorld } from '../../../src/model/zombie/ZombieWorld';
import { zombieLook } from '../../../src/view/zombie/look';
import { measureFrames } from '../measureFrames';
import { percentile } from '../timing';
import type { Row } from '../Row';

const ZOMBIES = HORDE.mostZombies;
const RING_PX = { from: 40, to: 400 };

/** The worst of a horde: all of it pressed round a player who cannot be hurt, and who sweeps it with the minigun. */
export async function measure(): Promise<Row[]> {
  const world = new ZombieWorld(1, 'horde');
  const { arena, spawner, player } = world;
  const alive: number[] = [];
  const onScreen: number[] = [];

  const nextInput = (): ZombieInput => {
    // The dead are replaced at the rim, so that the load never eases.
    while (arena.zombies.length < ZOMBIES) {
      const awayPx = arena.ticks === 0 ? arena.random.between(RING_PX.from, RING_PX.to) : RING_PX.to;
      spawner.place('frail', add(player, rotate({ x: awayPx, y: 0 }, arena.random.between(0, 360))), arena);
    }
    const { camera, zombies, ticks } = arena;
    alive.push(zombies.length);
    onScreen.push(
      zombies.filter(
        ({ x, y }) => Math.abs(x - camera.x) < FIELD.width / 2 && Math.abs(y - camera.y) < FIELD.height / 2,
      ).length,
    );
    const move = rotate({ x: 1, y: 0 }, 2 * ticks);
    const aim = { by: 'pointer', ...rotate({ x: 150, y: 0 }, ticks) } as const;
    return { ...IDLE, move, aim, gun: 'minigun', fire: true, invincible: true };
  };

  const rows = await measureFrames({ name: 'Horde', look: zombieLook, world, nextInput });
  return [
    ...rows,
    { what: 'Horde: zombies alive, fewest', measured: percentile(alive, 0), target: { atLeast: ZOMBIES } },
    {
      what: 'Horde: zombies on screen, median',
      measured: percentile(onScreen, 50),
      reference: `${percentile(onScreen, 0)} to ${percentile(onScreen, 100)}`,
    },
    { what: 'Horde: minigun kills', measured: player.stats.killsBy.minigun },
  ];
}

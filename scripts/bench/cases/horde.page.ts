import { add, rotate } from '../../../src/model/core/geometry';
import { FIELD, HORDE } from '../../../src/model/zombie/tuning';
import { IDLE, type ZombieInput } from '../../../src/model/zombie/ZombieInput';
import { ZombieWorld } from '../../../src/model/zombie/ZombieWorld';
import { zombieLook } from '../../../src/view/zombie/look';
import { measureFrames } from '../measureFrames';
import { percentile } from '../timing';
import { isMet, type Row } from '../Row';

/** Beyond the mode's own limit, in search of the largest that holds the frame rate. */
const LARGER_CROWDS = [6000, 7000, 8000, 9000, 10_000];
const RING_PX = { from: 40, to: 400 };

export async function measure(): Promise<Row[]> {
  const rows = await measureCrowd(HORDE.mostZombies);
  let largest = rows.some((row) => isMet(row) === false) ? 0 : HORDE.mostZombies;
  for (const crowd of LARGER_CROWDS) {
    if ((await measureCrowd(crowd)).some((row) => isMet(row) === false)) break;
    largest = crowd;
  }
  return [
    ...rows,
    { what: 'Horde: the largest crowd at 60 fps', measured: largest, reference: 'the aim is 10,000' },
  ];
}

/**
 * The worst of a horde: all of it pressed round a player who cannot be hurt, and who sweeps it with the minigun.
 * Tops the crowd up, and gives the next input.
 */
export function pressOn({ arena, spawner, player }: ZombieWorld, crowd: number): ZombieInput {
  // The dead are replaced at the rim, so that the load never eases.
  while (arena.zombies.length < crowd) {
    const awayPx = arena.ticks === 0 ? arena.random.between(RING_PX.from, RING_PX.to) : RING_PX.to;
    spawner.place('frail', add(player, rotate({ x: awayPx, y: 0 }, arena.random.between(0, 360))), arena);
  }
  const move = rotate({ x: 1, y: 0 }, 2 * arena.ticks);
  const aim = { by: 'pointer', ...rotate({ x: 150, y: 0 }, arena.ticks) } as const;
  return { ...IDLE, move, aim, gun: 'minigun', fire: true, invincible: true };
}

async function measureCrowd(crowd: number): Promise<Row[]> {
  const world = new ZombieWorld(1, 'horde');
  const { arena, player } = world;
  const alive: number[] = [];
  const onScreen: number[] = [];

  const nextInput = (): ZombieInput => {
    const input = pressOn(world, crowd);
    const { camera, zombies } = arena;
    alive.push(zombies.length);
    onScreen.push(
      zombies.filter(
        ({ x, y }) => Math.abs(x - camera.x) < FIELD.width / 2 && Math.abs(y - camera.y) < FIELD.height / 2,
      ).length,
    );
    return input;
  };

  const rows = await measureFrames({ name: 'Horde', look: zombieLook, world, nextInput });
  return [
    ...rows,
    { what: 'Horde: zombies alive, fewest', measured: percentile(alive, 0), target: { atLeast: crowd } },
    {
      what: 'Horde: zombies on screen, median',
      measured: percentile(onScreen, 50),
      reference: `${percentile(onScreen, 0)} to ${percentile(onScreen, 100)}`,
    },
    { what: 'Horde: minigun kills', measured: player.stats.killsBy.minigun },
  ];
}

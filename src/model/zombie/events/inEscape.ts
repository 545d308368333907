import { distance, type Vector } from '../../core/geometry';
import type { NonEmpty } from '../../core/NonEmpty';
import type { PentathlonEvent } from '../../core/PentathlonEvent';
import { Barrel } from '../escape/arms/Barrel';
import { EscapeWorld } from '../escape/EscapeWorld';
import type { PerkId, SurvivorId, UndeadKind } from '../escape/kinds';
import { ESCAPE_MODE } from '../escape/mode';
import { BLASTS } from '../escape/tuning';
import type { TaskSpec, WaveSpec } from '../escape/waves/waves';
import type { GunKind } from '../kinds';
import type { ZombieInput } from '../ZombieInput';

/** The first zombies are on the screen, but some seconds' walk away. */
const OPENING_PX = { from: 120, to: 200 };
/** Longer than any event, so none goes into overtime or is warned of it. */
const WAVE_SECONDS = 90;

type Row = PentathlonEvent<EscapeWorld, ZombieInput>;

/** One wave of an event's own, and what the player brings to it. */
interface Start extends Pick<WaveSpec, 'place' | 'mix'> {
  /** Without any, it is to hold out until the event ends. */
  readonly tasks?: NonEmpty<TaskSpec>;
  readonly survivor?: SurvivorId;
  readonly gun?: readonly [kind: GunKind, upgrades: number];
  readonly perks?: readonly PerkId[];
  /** Those that are there already. */
  readonly opening: Readonly<Partial<Record<UndeadKind, number>>>;
  /** The most that are strewn, beside the place's own. */
  readonly barrels?: number;
}

/** An event that is played under the first rules of Escape. */
export function inEscape(start: Start, row: Omit<Row, 'mode' | 'rulesVersion' | 'createWorld'>): Row {
  return {
    ...row,
    mode: ESCAPE_MODE.id,
    rulesVersion: 1,
    createWorld: ({ seed }) => prepare(start, row.seconds, seed),
  };
}

function prepare(start: Start, seconds: number, seed: number): EscapeWorld {
  const { place, mix, tasks = [{ type: 'hold', seconds }], survivor = 'courier', gun, perks = [] } = start;
  const wave = { place, mix, tasks, toughness: 1, guests: [], seconds: WAVE_SECONDS };
  const world = new EscapeWorld(seed, 'normal', [survivor], [wave]);
  const { player } = world;
  for (const perk of perks) player.takePerk(perk);
  if (gun !== undefined) {
    const [kind, upgrades] = gun;
    const weapon = player.arsenal.guns[kind];
    while (!weapon.isOwned || weapon.upgrades < upgrades) player.arsenal.improve(kind);
  }
  // Again, now that there are perks to set out.
  world.beginWave(1);
  strew(world, start);
  return world;
}

function strew({ arena, player }: EscapeWorld, { opening, barrels = 0 }: Start): void {
  const floor = arena.random.shuffled(arena.plan.placesOf('.'));
  const ring = floor.filter(
    (spot) => distance(spot, player) > OPENING_PX.from && distance(spot, player) < OPENING_PX.to,
  );
  const kinds = (Object.entries(opening) as [UndeadKind, number][]).flatMap(([kind, count]) =>
    Array<UndeadKind>(count).fill(kind),
  );
  for (const [index, position] of ring.entries()) {
    const kind = kinds[index];
    if (kind !== undefined) arena.place({ kind, position, isMarked: false, stride: 1 });
  }

  // Each is out of the others' blasts, or one shot would spend them all.
  const isClear = (spot: Vector): boolean =>
    arena.barrels.every((barrel) => distance(barrel, spot) > BLASTS.barrel.radiusPx);
  const most = arena.barrels.length + barrels;
  for (const spot of floor)
    if (arena.barrels.length < most && isClear(spot)) arena.barrels.push(new Barrel(spot));
}

import { add, distance, type Vector } from '../../../core/geometry';
import { leastBy } from '../../../core/leastBy';
import type { Random } from '../../../core/Random';
import { secondsToTicks } from '../../../core/time';
import type { UndeadKind } from '../kinds';
import type { Surroundings } from '../Surroundings';
import { ARRIVALS, UNDEAD } from '../tuning';

/** A zombie that has been warned of, and is not here yet. */
export interface Arrival {
  readonly kind: UndeadKind;
  readonly position: Vector;
  readonly dueTick: number;
  readonly isMarked: boolean;
  /** Multiplies its speed, so that a pack strings out. */
  readonly stride: number;
}

interface Stream {
  readonly kind: UndeadKind;
  readonly packsATick: number;
  /** The part of a pack that is due. */
  owed: number;
}

/** A wave opens with this much of its crowd already on the way. */
const HEAD_START_TICKS = secondsToTicks(5);
const STRIDE_SPREAD = 0.12;

/** Brings packs in along the walls, each after a warning. Its chance is its own, so a seed deals the same packs however it is played. */
export class Spawner {
  arrivals: Arrival[] = [];
  private readonly streams: Stream[];

  constructor(
    aMinute: readonly (readonly [UndeadKind, number])[],
    private readonly random: Random,
  ) {
    this.streams = aMinute.map(([kind, count]) => {
      const packsATick = count / UNDEAD[kind].pack / secondsToTicks(60);
      return { kind, packsATick, owed: random.fraction() + packsATick * HEAD_START_TICKS };
    });
  }

  /** Gives those whose time has come. */
  update(arena: Surroundings): readonly Arrival[] {
    for (const stream of this.streams) {
      for (stream.owed += stream.packsATick; stream.owed >= 1; stream.owed--)
        this.warnOfPack(
          stream.kind,
          entrance(this.random, arena),
          UNDEAD[stream.kind].pack,
          this.random,
          arena,
        );
    }
    const due = this.arrivals.filter(({ dueTick }) => dueTick <= arena.ticks);
    if (due.length > 0) this.arrivals = this.arrivals.filter((arrival) => !due.includes(arrival));
    return due;
  }

  warnOfPack(kind: UndeadKind, near: Vector, count: number, random: Random, arena: Surroundings): void {
    for (let member = 0; member < count; member++) {
      const offset = {
        x: random.between(-1, 1) * ARRIVALS.packPx,
        y: random.between(-1, 1) * ARRIVALS.packPx,
      };
      const position = arena.plan.settled(add(near, offset), { x: near.x, y: near.y });
      const stride = 1 + random.between(-STRIDE_SPREAD, STRIDE_SPREAD);
      if (arena.zombies.length + this.arrivals.length >= ARRIVALS.mostAlive) continue;
      this.arrivals.push({
        kind,
        position,
        stride,
        isMarked: false,
        dueTick: arena.ticks + ARRIVALS.warningTicks,
      });
    }
  }

  /** A boss or a marked one. */
  warnOfQuarry(kind: UndeadKind, position: Vector, arena: Surroundings): void {
    const { isBoss = false } = UNDEAD[kind];
    const dueTick = arena.ticks + (isBoss ? ARRIVALS.bossWarningTicks : ARRIVALS.warningTicks);
    this.arrivals.push({ kind, position, stride: 1, isMarked: !isBoss, dueTick });
    if (isBoss) arena.emit({ type: 'bossComing' });
  }

  callOff(): void {
    this.arrivals = [];
  }
}

/** A way in by chance, or the nearest to it that is clear of the players. */
export function entrance(random: Random, { plan, players }: Surroundings): Vector {
  const drawn = random.pick(plan.entrances);
  const clear = plan.entrances.filter((place) =>
    players.every((player) => distance(player, place) > ARRIVALS.clearPx),
  );
  return leastBy(clear, (place) => distance(place, drawn)) ?? drawn;
}

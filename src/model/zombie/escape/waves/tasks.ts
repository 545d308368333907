// What a wave asks of the players.
import { distance, type Vector } from '../../../core/geometry';
import { leastBy } from '../../../core/leastBy';
import type { Random } from '../../../core/Random';
import { secondsToTicks } from '../../../core/time';
import type { UndeadKind } from '../kinds';
import type { Surroundings } from '../Surroundings';
import { TASK, UNDEAD } from '../tuning';
import type { Undead } from '../undead/Undead';
import { entrance, type Spawner } from './Spawner';
import type { TaskSpec } from './waves';

/** A count to be brought up to a target. */
export abstract class Task {
  done = 0;
  /** Where to go, if anywhere. */
  place: Vector | null = null;
  /** The count is rising on this tick. */
  isRunning = false;
  /** The zombie to kill, if any. */
  quarry: Undead | null = null;

  constructor(
    readonly type: TaskSpec['type'],
    readonly target: number,
  ) {}

  get isDone(): boolean {
    return this.done >= this.target;
  }

  abstract update(arena: Surroundings, spawner: Spawner): void;
}

/** Stay alive. */
export class Hold extends Task {
  update(): void {
    this.done++;
  }
}

/** Kill some marked zombies, or a boss. Each comes once the one before has fallen. */
export class Hunt extends Task {
  private isCalled = false;

  constructor(
    type: 'hunt' | 'boss',
    readonly kind: UndeadKind,
    count: number,
    private readonly random: Random,
  ) {
    super(type, count);
  }

  update(arena: Surroundings, spawner: Spawner): void {
    if (!this.isCalled) {
      this.isCalled = true;
      this.place = UNDEAD[this.kind].isBoss ? bossEntrance(arena) : entrance(this.random, arena);
      spawner.warnOfQuarry(this.kind, this.place, arena);
    }
    this.quarry ??=
      arena.zombies.find((zombie) => !zombie.isGone && (zombie.isMarked || zombie.spec.isBoss)) ?? null;
    if (this.quarry === null) return;
    this.place = this.quarry.position;
    if (!this.quarry.isGone) return;
    this.done++;
    this.quarry = null;
    this.isCalled = false;
  }
}

/** A boss comes in where it will be seen: in the open, to one side of the players. */
function bossEntrance({ plan, camera }: Surroundings): Vector {
  const wanted = { x: camera.x + 170, y: camera.y };
  return leastBy(plan.placesOf('B'), (place) => distance(place, wanted)) ?? camera;
}

/** Go to each of some places in turn. */
export class Errand extends Task {
  constructor(
    type: 'keys' | 'door',
    private readonly stops: readonly Vector[],
  ) {
    super(type, stops.length);
    this.place = stops[0] ?? null;
  }

  update(arena: Surroundings): void {
    const { place } = this;
    if (place === null || !isAnyoneWithin(TASK.touchPx, place, arena)) return;
    this.place = this.stops[++this.done] ?? null;
    arena.emit({ type: 'keyTaken', position: place });
  }
}

/** Keep somebody in a ring for long enough. It runs on for a moment after they leave, so there is room to dodge. */
export class Tend extends Task {
  private coastTicks = 0;

  constructor(type: 'generator' | 'helicopter', ticks: number, place: Vector) {
    super(type, ticks);
    this.place = place;
  }

  update(arena: Surroundings): void {
    const isTended = this.place !== null && isAnyoneWithin(TASK.ringPx, this.place, arena);
    this.coastTicks = isTended ? TASK.coastTicks : Math.max(0, this.coastTicks - 1);
    this.isRunning = this.coastTicks > 0;
    if (this.isRunning) this.done++;
  }
}

function isAnyoneWithin(reachPx: number, place: Vector, { players }: Surroundings): boolean {
  return players.some((player) => player.isStanding && distance(player, place) < reachPx);
}

export function createTask(spec: TaskSpec, plan: Surroundings['plan'], random: Random): Task {
  switch (spec.type) {
    case 'hold':
      return new Hold('hold', secondsToTicks(spec.seconds));
    case 'hunt':
      return new Hunt('hunt', spec.kind, spec.count, random);
    case 'boss':
      return new Hunt('boss', spec.kind, 1, random);
    case 'keys': {
      const places = random.shuffled(plan.placesOf('K'));
      return new Errand('keys', [...places, ...places].slice(0, spec.count));
    }
    case 'door':
      return new Errand('door', [plan.placeOf('D')]);
    default:
      return new Tend(
        spec.type,
        secondsToTicks(spec.seconds),
        plan.placeOf(spec.type === 'generator' ? 'G' : 'H'),
      );
  }
}

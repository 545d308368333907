import type { Vector } from '../../core/geometry';
import { secondsToTicks, TICKS_PER_SECOND } from '../../core/time';
import type { Arena } from '../Arena';
import type { ZombieKind } from '../kinds';
import type { Timetable } from '../modes';
import { WARNING_TICKS, ZOMBIES } from '../tuning';
import { createZombie } from '../zombies/createZombie';
import type { Scaling } from '../zombies/Zombie';

/** A zombie that has been warned of, and is not here yet. */
export interface Arrival {
  readonly kind: ZombieKind;
  readonly position: Vector;
  readonly dueTick: number;
}

/** Brings zombies in, each after a warning. A mode's own spawner says which, when and where. */
export abstract class Spawner {
  arrivals: Arrival[] = [];
  private nextId = 0;
  /** The part of a zombie that a steady stream has not yet delivered. */
  private owed = 0;

  protected abstract get mostZombies(): number;
  protected abstract plan(arena: Arena): void;
  protected abstract entrance(arena: Arena): Vector;
  protected abstract scaling(arena: Arena): Scaling;

  update(arena: Arena): void {
    this.plan(arena);
    this.planBosses(arena);
    const due = this.arrivals.filter(({ dueTick }) => dueTick <= arena.ticks);
    if (due.length > 0) this.arrivals = this.arrivals.filter((arrival) => !due.includes(arrival));
    for (const { kind, position } of due) this.place(kind, position, arena);
  }

  place(kind: ZombieKind, position: Vector, arena: Arena): void {
    arena.addZombie(createZombie(kind, { id: this.nextId++, position, ...this.scaling(arena) }));
  }

  /** Whether a warning given now would bring a zombie in just when the timetable asks. */
  protected isTimeToWarn(kind: ZombieKind, { fromSeconds, everySeconds }: Timetable, arena: Arena): boolean {
    const sinceFirst = dueTickOf(kind, arena) - secondsToTicks(fromSeconds);
    return sinceFirst >= 0 && sinceFirst % secondsToTicks(everySeconds) === 0;
  }

  private planBosses(arena: Arena): void {
    for (const kind of ['miniBoss', 'bigBoss'] as const) {
      if (!this.isTimeToWarn(kind, arena.mode.bosses[kind], arena)) continue;
      for (let boss = 0; boss < arena.party.bossesAtOnce; boss++) this.warnOf(kind, arena);
    }
  }

  protected planStream(perSecond: number, pickKind: () => ZombieKind, arena: Arena): void {
    for (this.owed += (perSecond * arena.party.crowdFactor) / TICKS_PER_SECOND; this.owed >= 1; this.owed--)
      this.warnOf(pickKind(), arena);
  }

  protected warnOf(kind: ZombieKind, arena: Arena): void {
    if (arena.zombies.length + this.arrivals.length >= this.mostZombies) return;
    this.arrivals.push({ kind, position: this.entrance(arena), dueTick: dueTickOf(kind, arena) });
    if (ZOMBIES[kind].isBoss) arena.emit({ type: 'bossComing' });
  }
}

function dueTickOf(kind: ZombieKind, arena: Arena): number {
  return arena.ticks + (ZOMBIES[kind].isBoss ? WARNING_TICKS.boss : WARNING_TICKS.zombie);
}

export function minutesOf(ticks: number): number {
  return ticks / secondsToTicks(60);
}

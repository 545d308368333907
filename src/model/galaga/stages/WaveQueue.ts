import { add, rotate, scale } from '../../core/geometry';
import type { Battlefield } from '../Battlefield';
import type { Fighter } from '../fighters/Fighter';
import { Flight, type PathId } from '../paths/Flight';
import type { Side } from '../space';
import { WAVE } from '../tuning';

export interface WavePlan {
  readonly path: PathId;
  readonly side: Side;
  /** In single file, in two mirrored files, or in pairs side by side. */
  readonly layout: 'file' | 'mirrored' | 'abreast';
  readonly pxPerTick: number;
  readonly gapPx: number;
}

interface Arrival {
  readonly fighter: Fighter;
  readonly atTick: number;
}

/** The fighters still to come. Each wave waits until no more than `overlap` are still on their paths. */
export class WaveQueue {
  private readonly waves: Arrival[][] = [];
  /** How many have begun to fly in. */
  started = 0;
  /** How long the first of them has been flying in; null until it starts. */
  private ticks: number | null = null;

  constructor(private readonly overlap = 0) {}

  get isEmpty(): boolean {
    return this.waves.length === 0;
  }

  add(fighters: readonly Fighter[], role: 'entering' | 'passing', plan: WavePlan): void {
    const { path, layout, pxPerTick } = plan;
    const files = layout === 'file' ? 1 : 2;
    // Pairs keep twice the gap, or on a bend each would fly into the pair ahead.
    const gapTicks = Math.round(((layout === 'abreast' ? 2 : 1) * plan.gapPx) / pxPerTick);
    const arrivals = fighters.map((fighter, index): Arrival => {
      const isSecondFile = index % files === 1;
      const side = layout === 'mirrored' && isSecondFile ? opposite(plan.side) : plan.side;
      const course = { path, side, pxPerTick, drift: 0 };
      const flight = new Flight(course);
      const sideways = rotate(new Flight(course).advance(), 90 * side);
      const offsetPx = layout === 'abreast' && isSecondFile ? WAVE.abreastPx : 0;
      fighter.jumpTo(add(flight.start, scale(sideways, offsetPx)));
      fighter.enter({ name: role, flight });
      return { fighter, atTick: Math.floor(index / files) * gapTicks };
    });
    this.waves.push(arrivals);
  }

  /** A fighter that is already on its path comes on as the latest wave does. */
  addStraggler(fighter: Fighter): void {
    this.waves.at(-1)?.unshift({ fighter, atTick: 0 });
  }

  /** Gives the fighters that came on during this tick. */
  update(field: Battlefield): Fighter[] {
    const [wave] = this.waves;
    if (wave === undefined) return [];
    if (this.ticks === null) {
      const onPaths = field.fighters.filter((other) => other.is('entering', 'passing')).length;
      if (!field.team.isAnyFlying || onPaths > this.overlap) return [];
      this.ticks = 0;
      this.started++;
      field.emit({ type: 'waveEntered' });
    }

    const due = wave.filter(({ atTick }) => atTick === this.ticks).map(({ fighter }) => fighter);
    this.ticks++;
    wave.splice(0, due.length);
    if (wave.length === 0) {
      this.waves.shift();
      this.ticks = null;
    }
    for (const fighter of due) {
      field.addFighter(fighter);
      if (fighter.kind === 'jailer') field.emit({ type: 'jailerSighted', position: fighter.position });
    }
    return due;
  }
}

function opposite(side: Side): Side {
  return side === 1 ? -1 : 1;
}

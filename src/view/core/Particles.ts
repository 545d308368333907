import { lerp, rotate, type Vector } from '../../model/core/geometry';
import { cosmeticRandom } from './noise';

/** A kind of spray. Each particle gets between about half and all of the speed and the life. */
export interface Burst {
  readonly count: number;
  /** From birth to death. */
  readonly colours: readonly string[];
  readonly pixelsPerTick: number;
  readonly lifeTicks: number;
  /** At birth; it shrinks to 1. */
  readonly sizePixels?: number;
  /** The width of the cone that it leaves in; all round unless given. */
  readonly spreadDegrees?: number;
  /** The share of its speed that it loses each tick. */
  readonly drag?: number;
  /** Added to its downward speed each tick. */
  readonly gravity?: number;
}

interface Particle {
  readonly burst: Burst;
  readonly lifeTicks: number;
  ageTicks: number;
  x: number;
  y: number;
  speedX: number;
  speedY: number;
}

/** Sparks, smoke and debris. */
export class Particles {
  private readonly random = cosmeticRandom();
  private particles: Particle[] = [];

  /** Beyond `capacity`, the oldest particles make way. */
  constructor(private readonly capacity = 600) {}

  /** `degrees` is the middle of the cone, clockwise from +x. */
  emit(burst: Burst, { x, y }: Vector, degrees = 0): void {
    for (let made = 0; made < burst.count; made++) {
      const speed = burst.pixelsPerTick * lerp(0.35, 1, this.random());
      const heading = degrees + (burst.spreadDegrees ?? 360) * (this.random() - 0.5);
      const { x: speedX, y: speedY } = rotate({ x: speed, y: 0 }, heading);
      const lifeTicks = burst.lifeTicks * lerp(0.5, 1, this.random());
      this.particles.push({ burst, lifeTicks, ageTicks: 0, x, y, speedX, speedY });
    }
    this.particles.splice(0, this.particles.length - this.capacity);
  }

  advance(): void {
    for (const particle of this.particles) {
      const { drag = 0, gravity = 0 } = particle.burst;
      particle.speedX *= 1 - drag;
      particle.speedY = particle.speedY * (1 - drag) + gravity;
      particle.x += particle.speedX;
      particle.y += particle.speedY;
      particle.ageTicks++;
    }
    this.particles = this.particles.filter(({ ageTicks, lifeTicks }) => ageTicks < lifeTicks);
  }

  draw(context: CanvasRenderingContext2D): void {
    let inUse: string | undefined;
    for (const { burst, ageTicks, lifeTicks, x, y } of this.particles) {
      const age = ageTicks / lifeTicks;
      const size = Math.round(lerp(burst.sizePixels ?? 1, 1, age));
      const colour = burst.colours[Math.floor(age * burst.colours.length)] ?? 'transparent';
      // Setting a colour costs as much as a particle, even if it is the same.
      if (colour !== inUse) context.fillStyle = inUse = colour;
      context.fillRect(Math.round(x - size / 2), Math.round(y - size / 2), size, size);
    }
  }
}

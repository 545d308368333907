import { add, distance, scale, type Vector } from '../../model/core/geometry';
import { withOpacity } from './canvas';
import { cosmeticRandom } from './noise';
import { PALETTE } from './palette';
import type { SpriteSheet } from './SpriteSheet';

const FLIGHT = { pxPerTick: 1.9, climbPxPerTick: 1.1, ceilingPx: 90, fadePx: 30 };
const TICKS_PER_FRAME = { pecking: 16, flying: 4 };

interface Bird {
  place: Vector;
  heightPx: number;
  heading: Vector;
  state: 'landing' | 'pecking' | 'fleeing';
  /** It starts anywhere, so that no two move as one. */
  ticks: number;
}

/** The sprites of one kind of bird, facing right. */
export interface Plumage<Name extends string> {
  readonly sheet: SpriteSheet<Name>;
  readonly pecking: NoInfer<Name>;
  readonly flying: NoInfer<Name>;
}

/** Birds that peck at the ground until something startles them. They are scenery: no rule knows of them. */
export class Flock<Name extends string> {
  private readonly random = cosmeticRandom(3);
  private birds: Bird[] = [];

  constructor(private readonly plumage: Plumage<Name>) {}

  get size(): number {
    return this.birds.length;
  }

  /** Puts a bird on the ground at once. */
  settle(place: Vector): void {
    this.add(place, 0);
  }

  /** A bird flies in, and lands there. */
  call(place: Vector): void {
    this.add(place, FLIGHT.ceilingPx);
  }

  startle(source: Vector, reachPx: number): void {
    for (const bird of this.birds) {
      if (bird.state !== 'pecking' || distance(bird.place, source) > reachPx) continue;
      bird.state = 'fleeing';
      bird.heading = this.headingTo(bird.place.x < source.x ? -1 : 1);
    }
  }

  /** Forgets the birds that are not wanted any more, such as those left behind. */
  keep(isWanted: (place: Vector) => boolean): void {
    this.birds = this.birds.filter(({ place }) => isWanted(place));
  }

  advance(): void {
    for (const bird of this.birds) {
      bird.ticks++;
      if (bird.state === 'pecking') continue;
      bird.place = add(bird.place, scale(bird.heading, FLIGHT.pxPerTick));
      bird.heightPx += bird.state === 'fleeing' ? FLIGHT.climbPxPerTick : -FLIGHT.climbPxPerTick;
      if (bird.heightPx <= 0) bird.state = 'pecking';
    }
    this.birds = this.birds.filter(({ heightPx }) => heightPx <= FLIGHT.ceilingPx);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const { place, heightPx, heading, state, ticks } of this.birds) {
      const pose = state === 'pecking' ? 'pecking' : 'flying';
      const style = { frame: ticks / TICKS_PER_FRAME[pose], flip: heading.x < 0 };
      withOpacity(context, (FLIGHT.ceilingPx - heightPx) / FLIGHT.fadePx, () => {
        context.fillStyle = `${PALETTE.ink}50`;
        if (pose === 'flying') context.fillRect(Math.round(place.x) - 3, Math.round(place.y) + 3, 6, 2);
        this.plumage.sheet.draw(context, this.plumage[pose], place.x, place.y - heightPx, style);
      });
    }
  }

  private add(landing: Vector, heightPx: number): void {
    const heading = this.headingTo(this.random() < 0.5 ? -1 : 1);
    const place = add(landing, scale(heading, (-FLIGHT.pxPerTick * heightPx) / FLIGHT.climbPxPerTick));
    const state = heightPx > 0 ? 'landing' : 'pecking';
    this.birds.push({ place, heightPx, heading, state, ticks: Math.floor(100 * this.random()) });
  }

  private headingTo(side: -1 | 1): Vector {
    return { x: side * (0.6 + 0.4 * this.random()), y: 0.8 * this.random() - 0.5 };
  }
}

import { lerp } from '../../../model/core/geometry';
import type { Tier } from '../../../model/galaga/kinds';
import { FIELD } from '../../../model/galaga/tuning';
import { bake, drawCentred, silhouette, withOpacity } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { nebulaPicture } from './nebula';
import { planetPicture, type Planet } from './planet';
import { MOON, REGIONS } from './regions';
import { drawStars } from './stars';

const NEBULA_SIZE = { width: FIELD.width, height: 384 };
/** Shares of the nearest stars' speed. */
const PARALLAX = { nebula: 0.025, planet: 0.04, moon: 0.07 };
/** A planet comes round again after this far, somewhere else. */
const ORBIT_PX = 420;
const PLANET_SHADE = 0.52;
const SPEED_EASING = 0.04;
const STREAK_PX_PER_SPEED = 3;
const FADE_TICKS = 90;

const shadedPlanets = new PictureCache();

/** The scrolling background: a nebula, a planet and its moon, and three layers of stars. */
export class Sky {
  private distance = 0;
  private speed = 0;
  private tier: Tier | undefined;
  private leaving: { readonly tier: Tier; ticksLeft: number } | undefined;

  /** `speed` is that of the nearest stars, in pixels a tick. The sky eases toward it. */
  advance(tier: Tier, speed: number): void {
    if (this.leaving && --this.leaving.ticksLeft === 0) this.leaving = undefined;
    if (this.tier && this.tier !== tier) this.leaving = { tier: this.tier, ticksLeft: FADE_TICKS };
    this.tier = tier;
    this.speed = lerp(this.speed, speed, SPEED_EASING);
    this.distance += this.speed;
  }

  draw(context: CanvasRenderingContext2D, tier: Tier, reducedMotion: boolean): void {
    const { leaving } = this;
    this.drawRegion(context, tier);
    if (leaving)
      withOpacity(context, leaving.ticksLeft / FADE_TICKS, () => this.drawRegion(context, leaving.tier));
    drawStars(context, FIELD, this.distance, reducedMotion ? 1 : (this.speed - 1) * STREAK_PX_PER_SPEED);
  }

  private drawRegion(context: CanvasRenderingContext2D, tier: Tier): void {
    const clouds = nebulaOf(tier);
    const top = Math.floor(this.distance * PARALLAX.nebula) % clouds.height;
    context.drawImage(clouds, 0, top);
    context.drawImage(clouds, 0, top - clouds.height);
    this.drawPlanet(context, REGIONS[tier].planet, 190 + this.distance * PARALLAX.planet, 0);
    this.drawPlanet(context, MOON, 150 + this.distance * PARALLAX.moon, 1);
  }

  /** It passes on the right and on the left in turn; `side` is 1 to start on the left. */
  private drawPlanet(
    context: CanvasRenderingContext2D,
    planet: Planet,
    travelled: number,
    side: number,
  ): void {
    const lap = Math.floor(travelled / ORBIT_PX);
    const fromEdge = lerp(20, 60, scatter(lap, planet.seed));
    const x = (lap + side) % 2 === 0 ? FIELD.width - fromEdge : fromEdge;
    drawCentred(context, pictureOf(planet), x, (travelled % ORBIT_PX) - (ORBIT_PX - FIELD.height) / 2);
  }
}

/** Bakes every tier's scenery beforehand, since baking one in play would drop frames. */
export function prepareSky(): void {
  for (const tier of Object.keys(REGIONS) as Tier[]) {
    nebulaOf(tier);
    pictureOf(REGIONS[tier].planet);
  }
}

function nebulaOf(tier: Tier): HTMLCanvasElement {
  return nebulaPicture(NEBULA_SIZE, REGIONS[tier].nebula);
}

function pictureOf(planet: Planet): HTMLCanvasElement {
  return shadedPlanets.get(String(planet.seed), () => shaded(planetPicture(planet)));
}

/** Scenery stays darker than anything that can hurt. */
function shaded(picture: HTMLCanvasElement): HTMLCanvasElement {
  return bake(picture, (context) => {
    context.drawImage(picture, 0, 0);
    context.globalAlpha = PLANET_SHADE;
    context.drawImage(silhouette(picture, PALETTE.ink), 0, 0);
  });
}

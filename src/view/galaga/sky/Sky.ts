import { lerp } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import { FIELD, STAGE } from '../../../model/galaga/tuning';
import { withOpacity } from '../../core/canvas';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { REGIONS, SECTOR_REGIONS, type Region } from './regions';
import { drawScenery } from './scenery';
import { drawStars } from './stars';

/** Of the nearest stars. */
const STAR_PX_PER_TICK = { adrift: 0.15, cruise: 1, challenge: 2.6, warp: 9 };
const SPEED_EASING = 0.05;
const STREAK_PX_PER_SPEED = 4;
const FADE_TICKS = 90;
/** The jump to each stage takes the scenery as far as this many ticks of cruising. */
const WARP_TICKS = 1100;

/** The scrolling background: a region's scenery, behind three layers of stars. */
export class Sky {
  /** Until the sky has moved by itself it follows the world's clock, so the stars run backward in a rewind. */
  private starDistance: number | undefined;
  private speed = STAR_PX_PER_TICK.cruise;
  private region: Region | undefined;
  private leaving: { readonly region: Region; ticksLeft: number } | undefined;

  advance(world: ReadOnly<GalagaWorld>): void {
    const region = regionOf(world);
    if (this.leaving && --this.leaving.ticksLeft === 0) this.leaving = undefined;
    if (this.region && this.region !== region) this.leaving = { region: this.region, ticksLeft: FADE_TICKS };
    this.region = region;
    this.speed = lerp(this.speed, starSpeedOf(world), SPEED_EASING);
    this.starDistance = (this.starDistance ?? world.ticks) + this.speed;
  }

  draw({ context, world, reducedMotion }: GalagaDrawContext): void {
    const { leaving } = this;
    const travelled = distanceOf(world);
    drawScenery(context, regionOf(world), travelled);
    if (leaving)
      withOpacity(context, leaving.ticksLeft / FADE_TICKS, () =>
        drawScenery(context, leaving.region, travelled),
      );
    const streak = reducedMotion ? 1 : (this.speed - 1) * STREAK_PX_PER_SPEED;
    drawStars(context, FIELD, this.starDistance ?? world.ticks, streak);
  }
}

/** Between battles the ships jump to the next stage. */
export function isWarping({ ships, campaign, ending }: ReadOnly<GalagaWorld>): boolean {
  return (
    ending === null &&
    !campaign.isAtRest &&
    ships.some(({ isSteerable }) => isSteerable) &&
    campaign.phase.name !== 'battle'
  );
}

function regionOf({ campaign, field, voyage }: ReadOnly<GalagaWorld>): Region {
  if (voyage !== null) return SECTOR_REGIONS[voyage.sector];
  return REGIONS[campaign.stage.kind === 'challenge' ? 'challenge' : field.difficulty.tier];
}

function starSpeedOf(world: ReadOnly<GalagaWorld>): number {
  if (isWarping(world)) return STAR_PX_PER_TICK.warp;
  if (world.ending !== null || !world.ships.some(({ isSteerable }) => isSteerable))
    return STAR_PX_PER_TICK.adrift;
  return STAR_PX_PER_TICK[world.campaign.stage.kind === 'challenge' ? 'challenge' : 'cruise'];
}

/** Told from the world alone, so that a planet is where it was after a load, a seek or a rewind. */
function distanceOf({ ticks, level, campaign: { phase, phaseTicks } }: ReadOnly<GalagaWorld>): number {
  const jumpLeft = phase.name === 'intro' ? (1 - phaseTicks / STAGE.introTicks) ** 2 : 0;
  return ticks + (level - jumpLeft) * WARP_TICKS;
}

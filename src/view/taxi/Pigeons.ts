import type { ReadOnly } from '../../model/core/ReadOnly';
import type { TaxiWorld } from '../../model/taxi/TaxiWorld';
import { Flock } from '../core/Flock';
import { scatter } from '../core/noise';
import { artPoint, BLOCK_HEIGHT, EDGES, SCREEN, toArt } from './layout';
import { propSheet } from './sheets';

const SHARE_OF_BLOCKS = 0.55;
const MOST_IN_A_GROUP = 5;
const STARTLES_PX = { player: 72, car: 40 };
const PAVEMENT_PX = EDGES.leftKerb - EDGES.leftLots;

/** They peck along the pavements, and go up as the traffic comes by. Their places are on the road, not the screen. */
export class Pigeons {
  private readonly flock = new Flock({ sheet: propSheet, pecking: 'pigeonPecking', flying: 'pigeonFlying' });
  /** The farthest block up the road that has had its birds. */
  private lastBlock: number | undefined;

  advance({ street }: ReadOnly<TaxiWorld>): void {
    const { flock } = this;
    const top = toArt(street.camera.top);
    const comingBlock = Math.floor(top / BLOCK_HEIGHT) - 1;
    this.lastBlock ??= Math.ceil((top + SCREEN.height) / BLOCK_HEIGHT);
    while (this.lastBlock > comingBlock) {
      this.lastBlock--;
      if (!street.weather.isRaining) this.gatherOn(this.lastBlock);
    }

    flock.advance();
    flock.startle(artPoint(street.player), STARTLES_PX.player);
    for (const car of street.cars) flock.startle(artPoint(car), STARTLES_PX.car);
    flock.keep(({ y }) => y < top + SCREEN.height + BLOCK_HEIGHT);
  }

  draw(context: CanvasRenderingContext2D): void {
    this.flock.draw(context);
  }

  private gatherOn(block: number): void {
    if (scatter(block, 1) > SHARE_OF_BLOCKS) return;
    const left = scatter(block, 2) < 0.5 ? EDGES.leftLots : EDGES.rightKerb;
    for (let bird = 0; bird < 1 + (MOST_IN_A_GROUP - 1) * scatter(block, 3); bird++) {
      const x = left + 7 + (PAVEMENT_PX - 14) * scatter(block, bird, 1);
      this.flock.settle({ x, y: block * BLOCK_HEIGHT + 80 + 9 * bird });
    }
  }
}

import { distance, type Vector } from '../../../core/geometry';
import type { Battlefield } from '../../Battlefield';
import { DARKNESS } from '../tuning';
import { Hazard } from './Hazard';

interface Light extends Vector {
  readonly radiusPx: number;
}

const FADE_PX_PER_TICK = DARKNESS.shotLightPx / DARKNESS.fadeTicks;

/** Fighters can be seen only by a ship's lamp and by the light of its gunfire. Enemy shots glow. */
export class Darkness extends Hazard {
  readonly kind = 'darkness';
  private lamps: Light[] = [];
  private afterglow: Light[] = [];

  get lights(): Light[] {
    return [...this.lamps, ...this.afterglow];
  }

  override shows(place: Vector): boolean {
    const reaches = (light: Light): boolean => distance(light, place) < light.radiusPx;
    return this.lamps.some(reaches) || this.afterglow.some(reaches);
  }

  protected act({ team, bullets, bombs }: Battlefield): void {
    this.lamps = team.ships.map(({ x, y }) => ({ x, y, radiusPx: DARKNESS.lampPx }));
    this.afterglow = this.afterglow
      .map(({ x, y, radiusPx }) => ({ x, y, radiusPx: radiusPx - FADE_PX_PER_TICK }))
      .filter(({ radiusPx }) => radiusPx > 0);
    const shots = [...bullets.filter(({ kind }) => kind !== 'sliver'), ...bombs];
    for (const { x, y, ageTicks, isGone } of shots) {
      if (isGone || ageTicks % DARKNESS.everyTicks === 0)
        this.afterglow.push({ x, y, radiusPx: DARKNESS.shotLightPx });
    }
  }
}

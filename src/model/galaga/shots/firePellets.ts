import type { Vector } from '../../core/geometry';
import type { Surroundings } from '../Surroundings';
import { EnemyShot } from './EnemyShot';

/** Fires a pellet along each heading, unless that would put too many in the air. */
export function firePellets(field: Surroundings, from: Vector, headings: readonly Vector[]): void {
  const inAir = field.liveEnemyShots.filter((shot) => shot.kind === 'pellet').length;
  if (inAir + headings.length > field.difficulty.mostPellets * field.team.pressure.pellets) return;

  const { pelletPxPerTick } = field.difficulty;
  field.fireAtShip(headings.map((heading) => new EnemyShot('pellet', from, heading, pelletPxPerTick)));
}

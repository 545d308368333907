// The ways to harm many zombies at once. None of them harms a player.
import { directionTo, distance, type Vector } from '../../../core/geometry';
import type { Source } from '../kinds';
import type { Surroundings } from '../Surroundings';
import type { Survivor } from '../Survivor';
import { BLAST_PUSH_SHARE, BLASTS, LIGHTNING, type BlastKind } from '../tuning';
import type { Undead } from '../undead/Undead';

/** Who and what a harm is credited to. */
export interface Credit {
  readonly owner: Survivor;
  readonly source: Source;
}

export interface Blast {
  readonly kind: BlastKind;
  readonly position: Vector;
  readonly radiusPx: number;
}

export function explode(
  kind: BlastKind,
  { x, y }: Vector,
  { owner, source }: Credit,
  arena: Surroundings,
): void {
  const position = { x, y };
  const radiusPx = BLASTS[kind].radiusPx * owner.traits.blastSize;
  const damage = BLASTS[kind].damage * owner.traits.blastSize * arena.power;
  const pushPx = radiusPx * BLAST_PUSH_SHARE;
  arena.emit({ type: 'blast', kind, position, radiusPx });
  for (const zombie of arena.crowd.within(position, radiusPx))
    zombie.takeHit({ owner, source, damage, pushPx, heading: directionTo(position, zombie) }, arena);
  for (const barrel of arena.barrels) if (distance(barrel, position) < radiusPx) barrel.light(owner, arena);
  owner.trigger('onBlast', { kind, position, radiusPx }, arena);
}

/** Lightning that jumps from each zombie to the nearest that it has not struck. False if none was in reach. */
export function zap({ x, y }: Vector, { owner, source }: Credit, arena: Surroundings): boolean {
  const struck: Undead[] = [];
  const isFresh = (zombie: Undead): boolean => !struck.includes(zombie);
  while (struck.length < LIGHTNING.jumps + owner.traits.jumps) {
    const next = arena.crowd.nearest(struck.at(-1) ?? { x, y }, LIGHTNING.reachPx, isFresh);
    if (next === undefined) break;
    struck.push(next);
  }
  if (struck.length === 0) return false;

  arena.emit({ type: 'lightning', path: [{ x, y }, ...struck.map(({ position }) => position)] });
  for (const zombie of struck) {
    zombie.stun(LIGHTNING.stunTicks);
    zombie.takeHit({ owner, source, damage: LIGHTNING.damage * arena.power }, arena);
  }
  return true;
}

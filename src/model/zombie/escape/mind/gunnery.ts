import {
  add,
  directionTo,
  distance,
  dot,
  rotate,
  scale,
  subtract,
  type Vector,
} from '../../../core/geometry';
import { leastBy } from '../../../core/leastBy';
import type { Hands } from '../../../core/standIns/Mind';
import { BULLETS, GRENADE } from '../../tuning';
import type { ZombieInput } from '../../ZombieInput';
import type { EscapeArena } from '../EscapeArena';
import type { Survivor } from '../Survivor';
import { BLASTS, SHIELD } from '../tuning';
import type { Undead } from '../undead/Undead';
import { ahead, shows, type Glance } from './Glance';

/** A plan is held for a while, so it aims at the middle of that. */
const HELD_TICKS = 4;
const MOST_CONSIDERED = 8;
/** How much nearer each seems than it is. */
const URGENCY_PX = { quarry: 110, attacker: 40, shielded: -90 };
const CROWD_WORTH_A_BLAST = 7;
const LEAST_POINTER_PX = 70;

/** What to shoot at, and whether it is worth a grenade. */
export function gunnery(
  arena: EscapeArena,
  player: Survivor,
  glance: Glance,
  hands: Hands<ZombieInput>,
): Pick<ZombieInput, 'aim' | 'fire' | 'grenade'> {
  const { me, seen, camera } = glance;
  const candidates = [...seen.slice(0, MOST_CONSIDERED), ...seen.slice(MOST_CONSIDERED).filter(isQuarry)];
  const target = leastBy(candidates, (zombie) =>
    arena.plan.canSee(me, zombie) ? distance(me, zombie) - urgencyOf(zombie, me) : Infinity,
  );
  if (target === undefined)
    return { aim: null, fire: player.arsenal.inHand.kind === 'machineGun', grenade: false };

  const barrel = arena.barrels.find((each) => isWorthShooting(each, arena, me, camera));
  const flightTicks = distance(me, target) / BULLETS[player.arsenal.inHand.kind].pxPerTick;
  const mark = barrel ?? ahead(target, hands.delay + Math.min(hands.delay, HELD_TICKS) + flightTicks);
  const heading = rotate(directionTo(me, mark), (hands.misaim(0) * 180) / Math.PI);
  const { x, y } = subtract(add(me, scale(heading, Math.max(LEAST_POINTER_PX, distance(me, mark)))), camera);

  const isThrowing =
    hands.pending.some(({ grenade }) => grenade) || arena.bombs.some(({ kind }) => kind === 'grenade');
  const canThrow =
    player.grenades > 0 && !isThrowing && hands.remembersTool() && distance(me, mark) < GRENADE.rangePx;
  return {
    aim: { by: 'pointer', x: Math.round(x) + 0, y: Math.round(y) + 0 },
    fire: true,
    grenade: canThrow && barrel === undefined && isCrowded(target, arena),
  };
}

export function isWorthShooting(barrel: Vector, arena: EscapeArena, me: Vector, camera: Vector): boolean {
  return shows(camera, barrel) && isCrowded(barrel, arena) && arena.plan.canSee(me, barrel);
}

function isCrowded(place: Vector, { crowd }: EscapeArena): boolean {
  return crowd.within(place, BLASTS.grenade.radiusPx).length >= CROWD_WORTH_A_BLAST;
}

function isQuarry({ isMarked, spec }: Undead): boolean {
  return isMarked || spec.isBoss === true;
}

function urgencyOf(zombie: Undead, me: Vector): number {
  const { guard, spec } = zombie;
  if (isQuarry(zombie)) return URGENCY_PX.quarry;
  if (guard !== null && dot(guard, directionTo(zombie, me)) > SHIELD.leastCosine) return URGENCY_PX.shielded;
  return spec.phases === undefined ? 0 : URGENCY_PX.attacker;
}

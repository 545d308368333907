// Where each figure is on a given tick.
import { add, clamp, lerp, scale, type Vector } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { Direction } from '../../model/cyberion/compass';
import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import type { Fight } from '../../model/cyberion/Fight';
import type { Creature } from '../../model/cyberion/story/Creature';
import { ROUND_TICKS, WALK_TICKS } from '../../model/cyberion/tuning';
import { GROUND_Y, HERO_HOME } from './layout';

export interface Pose {
  readonly feet: Vector;
  /** The sprite. `heroLeaving` shows his back. */
  readonly stance: 'hero' | 'heroWalking' | 'heroLeaving' | 'heroLifting';
  readonly facesLeft: boolean;
}

const CREATURE_FEET: Readonly<Record<Direction | 'middle', Vector>> = {
  north: { x: 152, y: GROUND_Y - 8 },
  east: { x: 192, y: GROUND_Y },
  south: { x: 152, y: GROUND_Y + 6 },
  west: { x: 48, y: GROUND_Y },
  middle: { x: 162, y: GROUND_Y },
};

const OUTWARD: Readonly<Record<Direction, Vector>> = {
  north: { x: 8, y: -17 },
  east: { x: 62, y: 0 },
  south: { x: 8, y: 26 },
  west: { x: -62, y: 0 },
};

const ITEM_XS = [88, 74, 142, 60, 176, 100, 204, 34, 218, 20];
const CROWD_SPACING = 22;
const ARMS_LENGTH = 14;
const WIND_UP = 4;
/** He swings this far toward us on his way east or west, to pass in front of whoever stands there. */
const BERTH = 5;
const FADE_SHARE = 0.4;

export function feetOf(
  creature: Creature,
  { adventure }: Pick<ReadOnly<CyberionWorld>, 'adventure'>,
): Vector {
  const neighbours = adventure.creaturesIn(creature.place).filter(({ side }) => side === creature.side);
  const { x, y } = CREATURE_FEET[creature.side ?? 'middle'];
  const rank = neighbours.indexOf(creature);
  return { x: x + (Math.ceil(rank / 2) % 3) * CROWD_SPACING * (rank % 2 === 0 ? -1 : 1), y };
}

/** In a fight it draws back to wind up, and it is the one to charge when the hero stands on guard. */
export function feetInPlay(creature: Creature, world: ReadOnly<CyberionWorld>): Vector {
  const { phase, ticks } = world;
  const home = feetOf(creature, world);
  if (phase.name !== 'fighting' || phase.fight.enemy !== creature) return home;
  const { move, stage, stance } = phase.fight;
  const away = Math.sign(home.x - HERO_HOME.x);
  if (stage === 'standoff')
    return stance === 'windingUp'
      ? { ...home, x: home.x + away * (WIND_UP + (Math.floor(ticks / 3) % 2)) }
      : home;
  const closeness = move === 'guard' ? closenessIn(phase.fight, 0) : 0;
  return { x: lerp(home.x, HERO_HOME.x + away * 2 * ARMS_LENGTH, closeness), y: home.y };
}

export function spotOf(itemIndex: number): Vector {
  return { x: ITEM_XS[itemIndex % ITEM_XS.length] ?? 0, y: GROUND_Y + 1 + (itemIndex % 2) * 2 };
}

export function heroPose(world: ReadOnly<CyberionWorld>, blend: number): Pose {
  const { phase } = world;
  if (phase.name === 'leaving' || phase.name === 'arriving') {
    const walked = Math.min(1, (world.phaseTicks + blend) / WALK_TICKS);
    const outward = scale(OUTWARD[phase.direction], phase.name === 'leaving' ? walked : walked - 1);
    // The north and the south path both run up the middle, a little to his right.
    const offset =
      outward.y === 0
        ? { x: outward.x, y: Math.min(BERTH, Math.abs(outward.x) / 5) }
        : { x: Math.abs(outward.x), y: Math.max(outward.y, OUTWARD.north.y) };
    const stance = phase.direction === 'north' ? 'heroLeaving' : 'heroWalking';
    return { feet: add(HERO_HOME, offset), stance, facesLeft: phase.direction === 'west' };
  }
  if (phase.name !== 'fighting') {
    const [company] = world.journey.creaturesHere;
    return { feet: HERO_HOME, stance: 'hero', facesLeft: company?.side === 'west' };
  }

  const { enemy, stage, move } = phase.fight;
  const target = feetOf(enemy, world);
  const facesLeft = target.x < HERO_HOME.x;
  const closeness = move === 'guard' ? 0 : closenessIn(phase.fight, blend);
  const feet = {
    x: lerp(HERO_HOME.x, target.x + (facesLeft ? ARMS_LENGTH : -ARMS_LENGTH), closeness),
    y: lerp(HERO_HOME.y, target.y, closeness),
  };
  return { feet, stance: stage === 'approach' && closeness > 0 ? 'heroWalking' : 'hero', facesLeft };
}

/** From 0 at home to 1 at arm's length, for whoever charges. */
function closenessIn({ stage, stageTicks }: ReadOnly<Fight>, blend: number): number {
  const approach = stageTicks === 0 ? 0 : (stageTicks + blend) / ROUND_TICKS.approach;
  const recoil = (1 - Math.min(1, (stageTicks + blend) / ROUND_TICKS.recoil)) ** 3;
  return { approach, clash: 1, recoil: recoil * 0.6, standoff: 0 }[stage];
}

/** From 0 to 1: one scene dims as the hero leaves it, and the next brightens. */
export function darknessOf({ phase, phaseTicks }: ReadOnly<CyberionWorld>): number {
  const walked = phaseTicks / WALK_TICKS;
  if (phase.name === 'leaving') return clamp((walked - 1) / FADE_SHARE + 1, 0, 1);
  return phase.name === 'arriving' || phase.name === 'moment' ? clamp(1 - walked / FADE_SHARE, 0, 1) : 0;
}

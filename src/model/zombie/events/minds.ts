// How the stand-in players go after an objective that a run of Escape does not have.
import { distance } from '../../core/geometry';
import type { Mind } from '../../core/standIns/Mind';
import type { EscapeWorld } from '../escape/EscapeWorld';
import { EscapeMind } from '../escape/mind/EscapeMind';
import type { Goal } from '../escape/mind/goalOf';
import { isWorthShooting } from '../escape/mind/gunnery';
import type { ZombieInput } from '../ZombieInput';

type EventMind = Mind<EscapeWorld, ZombieInput>;

const HURRY = 0.8;
const SHOOTING_RANGE_PX = 130;
const ROLLS_WITHIN_PX = 70;

/** Straight for the task, with no detour for cash. */
export function inAHurry(): EventMind {
  return new EscapeMind(0, undefined, ({ arena, task }, { me }): Goal => {
    const place = task?.place ?? me;
    const isHunting = task?.type === 'hunt' || task?.type === 'boss';
    const hasAShot = isHunting && distance(me, place) < SHOOTING_RANGE_PX && arena.plan.canSee(me, place);
    return { place, pull: hasAShot ? 0 : HURRY };
  });
}

/** It holds its fire, and rolls whenever the dead are near. */
export function tumbling(): EventMind {
  const mind = new EscapeMind(0);
  return {
    think(world, hands) {
      const { arena, player } = world;
      const roll = arena.crowd.within(player, ROLLS_WITHIN_PX).length > 0;
      return mind.think(world, hands).map((input) => ({ ...input, fire: false, grenade: false, roll }));
    },
  };
}

/** It leaves the dead alive to gather, and fires only at a barrel with a crowd round it. */
export function herding(): EventMind {
  const mind = new EscapeMind(0);
  return {
    think(world, hands) {
      const { arena, player } = world;
      const fire = arena.barrels.some((barrel) => isWorthShooting(barrel, arena, player, arena.camera));
      return mind.think(world, hands).map((input) => ({ ...input, fire, grenade: false }));
    },
  };
}

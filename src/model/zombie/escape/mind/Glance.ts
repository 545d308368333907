import { add, length, scale, subtract, unit, type Vector } from '../../../core/geometry';
import type { Hands } from '../../../core/standIns/Mind';
import { cameraOn } from '../../camera';
import { squaredGap } from '../../preyOf';
import { FIELD } from '../../tuning';
import type { ZombieInput } from '../../ZombieInput';
import type { EscapeArena } from '../EscapeArena';
import type { Survivor } from '../Survivor';
import { MISSILES, PLACE_SIZE, ROLL } from '../tuning';
import type { Undead } from '../undead/Undead';
import type { Zone } from '../undead/Zone';

/** Nobody keeps track of more than a few bodies at once. */
const MOST_THREATS = 14;
const THREAT_RANGE_PX = 130;
const MISJUDGED_PX = 4;
const MISSILE_PATH_TICKS = 34;

interface Threat extends Vector {
  readonly radiusPx: number;
  readonly pxPerTick: number;
}

/** What is on the screen, carried forward to the moment when a plan will begin. */
export interface Glance {
  readonly me: Vector;
  readonly pxPerTick: number;
  readonly camera: Vector;
  /** Nearest first. */
  readonly seen: readonly Undead[];
  readonly threats: readonly Threat[];
  /** Marked ground, and the paths of missiles. */
  readonly zones: readonly Zone[];
}

export function shows(camera: Vector, { x, y }: Vector): boolean {
  return Math.abs(x - camera.x) <= FIELD.width / 2 && Math.abs(y - camera.y) <= FIELD.height / 2;
}

/** Where a zombie will be if it goes on as it is walking. */
export function ahead(zombie: Undead, ticks: number): Vector {
  const stride = subtract(zombie, { x: zombie.previousX, y: zombie.previousY });
  return add(zombie, scale(stride, ticks * Math.min(1, (1.5 * zombie.pxPerTick) / (length(stride) || 1))));
}

export function glanceAt(arena: EscapeArena, player: Survivor, hands: Hands<ZombieInput>): Glance {
  const { camera } = arena;
  const me = afterPending(arena, player, hands.pending);
  const onScreen = arena.undead.filter((zombie) => shows(camera, zombie));
  const seen = onScreen
    .filter(({ isBuried }) => !isBuried)
    .map((zombie) => ({
      zombie,
      gap: (zombie.x - me.x) * (zombie.x - me.x) + (zombie.y - me.y) * (zombie.y - me.y),
    }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ zombie }) => zombie);
  const threats = seen
    .slice(0, MOST_THREATS)
    .filter((zombie) => squaredGap(zombie, me) < THREAT_RANGE_PX * THREAT_RANGE_PX)
    .map((zombie) => {
      const { x, y } = ahead(zombie, hands.delay);
      const pxPerTick = zombie.attack === null ? zombie.pxPerTick * arena.pace : 0;
      return {
        x: hands.misjudge(x, MISJUDGED_PX),
        y: hands.misjudge(y, MISJUDGED_PX),
        radiusPx: zombie.radiusPx,
        pxPerTick,
      };
    });

  const marks = onScreen.flatMap(({ attack }) =>
    attack !== null && (attack.move === 'charge' || attack.ticks < attack.signalTicks) ? attack.zones : [],
  );
  const paths = arena.missiles
    .filter((missile) => shows(camera, missile))
    .map((missile) => {
      const { pxPerTick, radiusPx } = MISSILES[missile.kind];
      const from = add(missile, scale(missile.heading, pxPerTick * hands.delay));
      return { from, to: add(from, scale(missile.heading, pxPerTick * MISSILE_PATH_TICKS)), radiusPx };
    });
  const subjects = arena.players.map((each) =>
    each === player ? { ...me, cameraWeight: each.cameraWeight } : each,
  );
  return {
    me,
    pxPerTick: player.pxPerTick,
    camera: cameraOn(subjects, { arena: PLACE_SIZE }),
    seen,
    threats,
    zones: [...marks, ...paths],
  };
}

/** Where the keys that are already on their way will have taken them. */
function afterPending({ plan }: EscapeArena, player: Survivor, pending: readonly ZombieInput[]): Vector {
  let place = player.position;
  let roll = player.roll && { ...player.roll };
  for (const input of pending) {
    if (input.roll === true) roll ??= { heading: unit(input.move), ticks: 0 };
    const stride =
      roll !== null && roll.ticks++ < ROLL.ticks
        ? scale(roll.heading, ROLL.pxPerTick)
        : scale(unit(input.move), player.pxPerTick);
    place = plan.settled(add(place, stride), place);
  }
  return place;
}

// A mind looks ahead as a person does: it imagines its own feet, and the patrols going on as they are.
import { Random } from '../../core/Random';
import type { Seat } from '../../core/seats';
import { OCCUPANT, Occupancy } from '../cast/Occupancy';
import type { Player } from '../cast/Player';
import { IDLE, type NinjaInput } from '../NinjaInput';
import type { NinjaWorld } from '../NinjaWorld';
import { NO_SCREENS } from '../stealth/Sight';
import type { Surroundings } from '../Surroundings';
import { PARTIES } from '../tuning';

/** A copy of a character and of its parts, to be moved about without touching the world. */
export function imagined<Member extends object>(member: Member): Member {
  const copy: Member = Object.create(Object.getPrototypeOf(member));
  for (const key in member) {
    const part = member[key];
    copy[key] = typeof part === 'object' && part !== null ? imagined(part) : part;
  }
  return copy;
}

const ignore = (): void => {};

/** Surroundings with nobody in them, in which nothing has any consequence. Their chance is not the world's. */
export function emptyStage({ currentLevel, terms }: NinjaWorld): Surroundings {
  return {
    level: currentLevel,
    random: new Random(0),
    input: IDLE,
    occupancy: new Occupancy(),
    screens: NO_SCREENS,
    party: PARTIES[1],
    challenge: terms.challenge,
    players: [],
    targets: [],
    catches: 0,
    isScrollOpen: false,
    spawn: ignore,
    throwLog: ignore,
    makeNoise: ignore,
    countSkill: ignore,
    emitAt: ignore,
  };
}

/** An imagined player, to try inputs on. */
export class Understudy {
  readonly player: Player;
  private readonly stage: Surroundings;

  constructor(world: NinjaWorld, seat: Seat, inputs: readonly NinjaInput[]) {
    this.player = imagined(world.village.playerIn(seat));
    this.stage = emptyStage(world);
    this.stage.occupancy.addAll(world.village.movingWalls, OCCUPANT.wall);
    for (const input of inputs) this.play(input);
  }

  play(input: NinjaInput): void {
    this.player.update({ ...this.stage, input: this.player.seat === 0 ? input : { ...IDLE, second: input } });
  }
}

/** How long a mind looks at a new level, as a person would. */
const LOOK_TICKS = 70;

export function isWaiting({ phase, phaseTicks }: NinjaWorld): boolean {
  return phase.name !== 'hunting' && (phase.name !== 'ready' || phaseTicks < LOOK_TICKS);
}

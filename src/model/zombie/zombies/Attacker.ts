import { directionTo, distance, type Vector } from '../../core/geometry';
import type { AttackerKind } from '../kinds';
import { preyOf } from '../preyOf';
import type { Surroundings } from '../Surroundings';
import { ATTACKS, FIRST_ATTACK_TICKS } from '../tuning';
import { Zombie, type Attack, type AttackAim } from './Zombie';

/** A zombie that stops, signals, and then attacks from a distance. */
export abstract class Attacker extends Zombie<AttackerKind> {
  private state: Attack | { readonly name: 'walking'; ticksLeft: number } = {
    name: 'walking',
    ticksLeft: FIRST_ATTACK_TICKS,
  };

  override get attack(): Attack | null {
    return this.state.name === 'walking' ? null : this.state;
  }

  protected abstract get strikeTicks(): number;

  /** Called on each tick of the strike; `tick` counts from 0. */
  protected abstract strike(aim: AttackAim, tick: number, arena: Surroundings): void;

  protected override act(arena: Surroundings): void {
    const { state, kind } = this;
    if (state.name === 'walking') this.approach(preyOf(this, arena.players));
    if (state.name === 'striking') this.strike(state.aim, this.strikeTicks - state.ticksLeft, arena);
    if (state.ticksLeft > 0) state.ticksLeft--;
    if (state.ticksLeft > 0) return;

    if (state.name === 'signalling') {
      this.state = { name: 'striking', ticksLeft: this.strikeTicks, aim: state.aim };
      arena.emit({ type: 'attackMade', kind, position: this.placeOfStrike(state.aim) });
    } else if (state.name === 'striking') {
      this.state = { name: 'walking', ticksLeft: ATTACKS[kind].restTicks };
    } else {
      this.signalIfInRange(arena);
    }
  }

  protected approach(player: Vector): void {
    this.walkAt(player);
  }

  protected placeOfStrike(_aim: AttackAim): Vector {
    return this.position;
  }

  private signalIfInRange(arena: Surroundings): void {
    const { rangePx, signalTicks } = ATTACKS[this.kind];
    const target = preyOf(this, arena.players).position;
    const away = distance(this, target);
    if (away > rangePx || away === 0) return;
    const aim = { target, heading: directionTo(this, target) };
    this.state = { name: 'signalling', ticksLeft: signalTicks, aim };
    arena.emit({ type: 'attackSignalled', kind: this.kind, position: this.position });
  }
}

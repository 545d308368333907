import { leastBy } from '../../../core/leastBy';
import type { Seat } from '../../../core/seats';
import type { Hands, Mind } from '../../../core/standIns/Mind';
import { GUN_KINDS, type GunKind } from '../../kinds';
import { IDLE, type ZombieInput } from '../../ZombieInput';
import type { EscapeWorld } from '../EscapeWorld';
import type { Counter } from '../shop/Counter';
import type { Survivor } from '../Survivor';
import { ROLL } from '../tuning';
import { footwork } from './footwork';
import { glanceAt } from './Glance';
import { goalOf } from './goalOf';
import { gunnery } from './gunnery';
import { nextPurchase } from './shopping';

/** It waits to see each purchase made, which also lets someone who is watching follow it. */
const BROWSE_TICKS = 32;

/** How the stand-in players play Escape. Without a gun to commit to, it takes a fancy to one by the seed. */
export class EscapeMind implements Mind<EscapeWorld, ZombieInput> {
  private pressedAtTick = 0;

  constructor(
    private readonly seat: Seat,
    private readonly habit?: GunKind,
    private readonly chooseGoal = goalOf,
  ) {}

  think(world: EscapeWorld, hands: Hands<ZombieInput>): readonly ZombieInput[] {
    const counter = world.counters[this.seat];
    if (counter === undefined) throw new RangeError('A run for one has no second seat to play.');
    if (world.phase === 'shopping') return this.shop(world, counter, hands);
    this.pressedAtTick = 0;
    return world.phase === 'fighting' ? this.fight(world, counter.player, hands) : [IDLE];
  }

  private favourite({ terms }: EscapeWorld): GunKind {
    return this.habit ?? terms.randomFor('offers', this.seat).pick(GUN_KINDS);
  }

  private shop(world: EscapeWorld, counter: Counter, hands: Hands<ZombieInput>): readonly ZombieInput[] {
    if (counter.isDone || Math.abs(world.phaseTicks - this.pressedAtTick) < BROWSE_TICKS) return [IDLE];
    this.pressedAtTick = world.phaseTicks;
    const pick = nextPurchase(counter, this.favourite(world), world.level, hands);
    return [pick === null ? { ...IDLE, toggleShop: true } : { ...IDLE, pick }, IDLE];
  }

  private fight(world: EscapeWorld, player: Survivor, hands: Hands<ZombieInput>): readonly ZombieInput[] {
    const { arena } = world;
    const glance = glanceAt(arena, player, hands);
    const chargeByThen = player.rollCharge + (hands.delay * player.traits.rollRecharge) / ROLL.rechargeTicks;
    const canRoll = chargeByThen >= 1 && hands.remembersTool() && !hands.pending.some(({ roll }) => roll);
    const { move, roll } = footwork(glance, this.chooseGoal(world, glance), arena.plan, canRoll);
    const { aim, fire, grenade } = gunnery(arena, player, glance, hands);
    const held = { ...IDLE, move, aim, fire };
    return [{ ...held, grenade, gun: this.gunToDraw(player), ...(roll && { roll }) }, held];
  }

  /** The one that most has been spent on. Null if that is in hand. */
  private gunToDraw({ arsenal }: Survivor): GunKind | null {
    const { guns, owned, inHand } = arsenal;
    const best =
      this.habit !== undefined && guns[this.habit].isOwned
        ? this.habit
        : leastBy(owned, (kind) => -guns[kind].upgrades - (kind === inHand.kind ? 0.5 : 0));
    return best === undefined || best === inHand.kind ? null : best;
  }
}

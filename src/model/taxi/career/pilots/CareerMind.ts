import { leastBy } from '../../../core/leastBy';
import type { Hands, Mind } from '../../../core/standIns/Mind';
import type { TaxiInput } from '../../TaxiInput';
import type { CareerWorld } from '../CareerWorld';
import type { Night } from '../Night';
import { Outlook } from './Outlook';

const HANDS_OFF: TaxiInput = { x: 0, y: 0 };
const PLAN_TICKS = 14;
/** A plan this fresh is kept to. */
const FRESH_TICKS = 5;
/** It looks round the garage, and reads the ending, for this long. */
const READING_TICKS = 90;

interface Habits {
  /** It buys these parts whenever it can. */
  readonly trade?: string;
  /** It boosts into cars on purpose, which takes a bull bar. */
  readonly rams?: boolean;
}

/** Tries out each line and pace on the road that it can see, and takes the best. */
export class CareerMind implements Mind<CareerWorld, TaxiInput> {
  private plan: readonly TaxiInput[] = [];
  private plannedAt = -Infinity;

  constructor(private readonly habits: Habits = {}) {}

  think(world: CareerWorld, hands: Hands<TaxiInput>): readonly TaxiInput[] {
    if (world.phase === 'driving') return this.drive(world.night, hands);
    const isWaiting = hands.pending.some(({ buy, proceed }) => buy !== undefined || proceed === true);
    if (world.phase === 'closing' || world.phaseTicks < READING_TICKS || isWaiting) return [HANDS_OFF];
    return [{ ...HANDS_OFF, ...this.shop(world, hands) }, HANDS_OFF];
  }

  private drive(night: Night, hands: Hands<TaxiInput>): readonly TaxiInput[] {
    const age = night.ticks - this.plannedAt;
    if (age >= 0 && age < FRESH_TICKS) return this.plan.slice(age);

    const outlook = new Outlook(night, hands, this.habits.rams === true);
    const options = outlook.optionsAt(outlook.mayBoost ? ['full', 'boost'] : ['full']);
    if (options.every(({ worth }) => worth < outlook.fairWorth))
      options.push(...outlook.optionsAt(['follow']), ...outlook.optionsAt(['halt']));

    const best = leastBy(options, ({ worth }) => -worth);
    this.plan = best === undefined ? [HANDS_OFF] : outlook.inputsOf(best, PLAN_TICKS);
    this.plannedAt = night.ticks;
    return this.plan;
  }

  private shop({ garage, phase }: CareerWorld, hands: Hands<TaxiInput>): Partial<TaxiInput> {
    const affordable = phase === 'garage' ? garage.offers.filter(({ refusal }) => refusal === null) : [];
    const best = affordable.findLast(({ trade }) => trade === this.habits.trade) ?? affordable.at(-1);
    return best === undefined ? { proceed: true } : { buy: hands.choose(best, affordable).id };
  }
}

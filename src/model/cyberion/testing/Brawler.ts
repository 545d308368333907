import { Autopilot, wayToMend } from '../Autopilot';
import type { Command, CyberionInput } from '../CyberionInput';
import type { CyberionWorld } from '../CyberionWorld';
import type { Creature } from '../story/Creature';

const PAUSE_TICKS = 50;
const FIT_ENERGY = 15;
/** Against more strength than this, it waits until it has what the creature fears. */
const DARING = 5;

/** The autopilot, but it mends, and fights every hostile creature to the end. A heedless one never guards or eats. */
export class Brawler {
  private readonly pilot = new Autopilot();

  constructor(private readonly style: 'heedless' | 'watchful') {}

  decide(world: CyberionWorld): CyberionInput {
    if (world.quietTicks % PAUSE_TICKS !== PAUSE_TICKS - 1) return { command: null };
    return { command: (world.narration.hasMore ? null : this.brawl(world)) ?? this.pilot.commandFor(world) };
  }

  private brawl({ phase, panel, journey }: CyberionWorld): Command | undefined {
    const dares = (enemy: Creature) =>
      enemy.strength <= DARING || journey.hero.specialWeaponAgainst(enemy) !== undefined;
    if (phase.name === 'exploring' && panel === null) {
      const mend = journey.hero.energy < FIT_ENERGY ? wayToMend(journey) : null;
      if (mend !== null) return mend;
      const enemy = journey.creaturesHere.find((creature) => journey.isHostile(creature) && dares(creature));
      return enemy && { verb: 'attack', target: enemy.id };
    }
    if (phase.name !== 'fighting' || panel?.kind !== 'choice' || !dares(phase.fight.enemy)) return undefined;
    if (this.style === 'heedless') return { verb: 'attack' };
    const meal = panel.entries.find(({ command }) => command.verb === 'eat');
    return phase.fight.stance === 'windingUp' ? { verb: 'guard' } : (meal?.command ?? { verb: 'attack' });
  }
}

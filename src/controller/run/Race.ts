import type { Run } from '../../model/core/Run';
import type { Ghost } from '../../model/replay/Ghost';
import type { Lead } from '../../view/screens/leadScene';

/** A figure that changed on every tick could not be read, and would have to be painted as often. */
export const LEAD_EVERY_TICKS = 15;

/** How far a run's score is ahead of its ghost's. */
export class Race {
  private latest = { tick: -Infinity, lead: 0 };

  constructor(readonly ghost: Ghost) {}

  leadOf({ rules, world, ticks, isOver }: Run): Lead {
    if (isOver || Math.abs(ticks - this.latest.tick) >= LEAD_EVERY_TICKS)
      this.latest = { tick: ticks, lead: world.score - this.ghost.standingAt(ticks) };
    const { lead } = this.latest;
    return { name: this.ghost.name, sign: Math.sign(lead), amount: rules.formatScore(Math.abs(lead)) };
  }
}

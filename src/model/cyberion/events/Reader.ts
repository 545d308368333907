import type { Hands, Mind } from '../../core/standIns/Mind';
import { SKILLS } from '../../core/standIns/skills';
import { secondsToTicks } from '../../core/time';
import { Autopilot } from '../Autopilot';
import { isDirection } from '../compass';
import type { Command, CyberionInput, Verb } from '../CyberionInput';
import type { CyberionWorld } from '../CyberionWorld';

/** The seconds that a skilled player takes to decide on a command, and to find it in its menus. */
export type Thought = Readonly<Partial<Record<Verb | 'walk', number>>>;

const LETTERS_A_SECOND = 28;
/** In a fight, only the last few words are news. */
const LETTERS_IN_A_FIGHT = 12;
/** As multiples of a skilled player's time. */
const PACE = { fastest: 0.7, novice: 1.5, spread: 0.2 } as const;
/** A misjudgement this large picks the wrong reply. A novice makes one in 25, and a skilled player none. */
const SLIP = 1.6;

const IDLE: CyberionInput = { command: null };

/** Does what the autopilot would, but takes the time to read and to think that it does not need. */
export class Reader implements Mind<CyberionWorld, CyberionInput> {
  private readonly pilot = new Autopilot();
  private intent: { readonly command: Command; readonly ticks: number } | null = null;

  constructor(private readonly thought: Thought) {}

  think(world: CyberionWorld, hands: Hands<CyberionInput>): CyberionInput[] {
    if (hands.pending.some(({ command }) => command !== null)) return [IDLE];
    if (this.intent === null) {
      const command = this.commandFor(world, hands);
      this.intent = command && { command, ticks: this.ticksFor(command, world, hands) };
    }
    if (this.intent === null || world.quietTicks < this.intent.ticks) return [IDLE];
    const { command } = this.intent;
    this.intent = null;
    return [{ command }, IDLE];
  }

  private commandFor(world: CyberionWorld, hands: Hands<CyberionInput>): Command | null {
    const best = this.pilot.commandFor(world);
    const offered = world.panel?.kind === 'choice' ? world.panel.entries.map(({ command }) => command) : [];
    if (best?.verb === 'reply' && Math.abs(hands.misjudge(0, 1)) > SLIP)
      return offered.find(({ target }) => target !== best.target) ?? best;
    if (world.phase.name !== 'fighting' || offered.length === 0) return best;
    if (!hands.remembersTool()) return { verb: 'attack' };
    return (world.phase.fight.stance === 'ready' && offered.find(({ verb }) => verb === 'eat')) || best;
  }

  private ticksFor(
    { verb }: Command,
    { narration, phase }: CyberionWorld,
    hands: Hands<CyberionInput>,
  ): number {
    const letters = phase.name === 'fighting' ? LETTERS_IN_A_FIGHT : (narration.page?.text.length ?? 0);
    const seconds = letters / LETTERS_A_SECOND + (this.thought[isDirection(verb) ? 'walk' : verb] ?? 0);
    const slowness = hands.delay / SKILLS.novice.delayTicks;
    const pace = PACE.fastest + (PACE.novice - PACE.fastest) * slowness * slowness;
    return secondsToTicks(seconds * hands.misjudge(pace, PACE.spread));
  }
}

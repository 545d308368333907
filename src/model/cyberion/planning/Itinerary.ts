import type { Command } from '../CyberionInput';
import type { ReadonlyJourney } from '../Journey';
import type { Choice } from '../panels/Choice';
import type { Scene } from '../story/Scene';
import type { Errand } from './Errand';
import { Planner } from './Planner';
import { solve } from './solve';

interface Step {
  readonly command: Command;
  /** Where it is to be given. */
  readonly scene: number;
  readonly errand: Errand;
}

/** The autopilot's plan, a command at a time. It is made again whenever play has gone otherwise. */
export class Itinerary {
  /** The next one last. */
  private steps: Step[] = [];
  /** How many had fallen when the plan was made. */
  private deaths = -1;
  private isHopeless = false;

  constructor(private readonly ending?: number) {}

  /** Whom he is on his way to fight, or is fighting. */
  victim(journey: ReadonlyJourney): number | undefined {
    const [command] = this.next(journey)?.errand.commands ?? [];
    return command?.verb === 'attack' ? command.target : undefined;
  }

  takeStep(journey: ReadonlyJourney): Command | null {
    // A reply with no question before it means that the plan has gone wrong.
    if (this.next(journey)?.command.verb === 'reply') this.replan(journey, '');
    const command = this.steps.at(-1)?.command ?? null;
    // A fight may be broken off, so it stays in the plan until somebody has fallen.
    if (command?.verb !== 'attack') this.steps.pop();
    return command;
  }

  /** Null if it is better to give none. */
  takeReply(journey: ReadonlyJourney, choice: Choice): Command | null {
    const [first] = choice.entries;
    if (first?.command.verb !== 'reply') return null;
    if (!this.isOnCourse(journey))
      this.replan(journey, journey.adventure.script.line(first.command.target ?? 0).answers);
    const command = this.steps.at(-1)?.command;
    return command !== undefined && choice.offers(command) ? (this.steps.pop()?.command ?? null) : null;
  }

  private next(journey: ReadonlyJourney): Step | undefined {
    if (!this.isOnCourse(journey)) this.replan(journey, '');
    return this.steps.at(-1);
  }

  private isOnCourse({ scene, fallen }: ReadonlyJourney): boolean {
    return fallen.length === this.deaths && (this.isHopeless || this.steps.at(-1)?.scene === scene.id);
  }

  private replan(journey: ReadonlyJourney, question: string): void {
    const isGoal = (scene: Scene): boolean =>
      this.ending === undefined ? scene.isWinning : scene.id === this.ending;
    const { endings } = solve(new Planner(journey, { question }), (found) => found.some(isGoal));
    const [, errands] = [...endings].find(([scene]) => isGoal(scene)) ?? [];
    this.steps = stepsOf(errands?.() ?? [], journey).reverse();
    this.deaths = journey.fallen.length;
    this.isHopeless = errands === undefined;
  }
}

function stepsOf(errands: readonly Errand[], { adventure, scene: start }: ReadonlyJourney): Step[] {
  const steps: Step[] = [];
  let scene = start.id;
  for (const errand of errands) {
    for (const verb of errand.route) {
      steps.push({ command: { verb }, scene, errand });
      scene = adventure.scene(scene).exitTo(verb) ?? scene;
    }
    for (const command of errand.commands) steps.push({ command, scene, errand });
    scene = errand.endsIn;
  }
  return steps;
}

import type { CyberionEvent } from '../CyberionEvent';
import type { Journey } from '../Journey';
import type { Passage } from '../Narration';
import { Choice, type ChoiceEntry } from '../panels/Choice';
import type { PlayState } from '../PlayState';
import { ANY, CUES } from '../story/cues';
import { giftsOf, type Line, type When } from '../story/Line';
import { describe } from './describe';

/** What these say may be a clue, so the journal keeps it. */
const WORTH_NOTING: readonly When[] = ['talk', 'look', 'lock'];

/** Says the lines of the script: their words, what they change, and the questions that they put. */
export class Dialogue {
  constructor(
    private readonly journey: Journey,
    private readonly state: Pick<PlayState, 'announce' | 'emit' | 'offer' | 'begin'>,
  ) {}

  /** Says a line between two other texts, and goes on to its question or its scene. */
  say(line: Line, before: readonly string[] = [], after: readonly string[] = []): void {
    const passages = this.perform([line]);
    const creature = passages[0]?.speaker;
    const event: CyberionEvent =
      creature === undefined ? { type: 'pageTurned' } : { type: 'spoke', creature };
    this.state.announce(event, ...before, ...passages, ...after);
    if (line.goesTo !== null) this.state.begin({ name: 'parting', to: line.goesTo });
    else this.ask(line.asks);
  }

  /** Makes the lines' changes, and gives their words for the caller to tell. */
  perform(lines: readonly Line[]): Passage[] {
    return lines.flatMap((line) => this.performOne(line));
  }

  /** Offers the replies that can be given, if there are any. */
  ask(question: string): void {
    const entries = this.journey
      .linesFor(CUES.reply(question))
      .map(({ id, reply }): ChoiceEntry => ({ label: reply, command: { verb: 'reply', target: id } }));
    if (entries.length > 0) this.state.offer(new Choice(entries));
  }

  /** This scene's hints come before those for anywhere. Each asking gives the next, until the last. */
  hint(): void {
    const { journey } = this;
    const local = journey.linesFor(CUES.hint(journey.scene.id));
    const hints = local.length > 0 ? local : journey.linesFor(CUES.hint(ANY));
    const hint = hints.find(({ id }) => !journey.memory.hasHadHint(id)) ?? hints.at(-1);
    if (hint !== undefined) journey.memory.takeHint(hint.id);
    this.state.announce({ type: 'hinted' }, hint?.text ?? journey.adventure.settings.say('noHint'));
  }

  private performOne(line: Line): Passage[] {
    const { journey, state } = this;
    const { adventure, hero, puzzlesSolved } = journey;
    const creature = line.who?.kind === 'creature' && line.when !== 'fall' ? line.who.id : undefined;
    const from = creature === undefined || line.scene === null ? {} : { creature };
    const carried = hero.inventory.map(({ id }) => id);
    journey.carryOut(line);

    const gifts = [...new Set(giftsOf(line))].filter((item) => !carried.includes(item));
    for (const item of carried) if (!hero.has(item)) state.emit({ type: 'handedOver', item, ...from });
    for (const item of gifts) state.emit({ type: 'received', item, ...from });
    if (journey.puzzlesSolved > puzzlesSolved) state.emit({ type: 'solved' });
    if (isWorthNoting(line)) journey.memory.note({ line: line.id, scene: journey.scene.id });

    const receipts = gifts.map((id) => ({
      text: adventure.settings.say('received', { object: describe(adventure.item(id), adventure.settings) }),
    }));
    return [{ text: line.text, ...(creature !== undefined && { speaker: creature }) }, ...receipts];
  }
}

/** What is said to a wrong object or a wrong reply is not: it would bury the clues. */
function isWorthNoting({ who, when, text, changes }: Line): boolean {
  const isDeed = (when === 'use' || when === 'reply') && changes.length > 0;
  return who !== null && text !== '' && (isDeed || WORTH_NOTING.includes(when));
}

import type { Command } from '../CyberionInput';
import { has, not } from '../story/claims';
import type { Item } from '../story/Item';
import type { Board } from './Board';
import { COSTS, type Budget } from './Budget';
import { isEffective, type Deed, type Foe, type Occasion, type Reply, type Road, type Stop } from './Deed';
import { opposite } from './Ledger';
import type { Roads } from './Roads';
import type { Wants } from './Wants';

/** Something that the hero could do now. */
export interface Move {
  readonly at: Stop;
  readonly commands: readonly Command[];
  /** What happens, in order. */
  readonly deeds: readonly Deed[];
  /** The road that he takes, if the move is a step out of his range or one that changes something. */
  readonly road?: Road;
  readonly foe?: Foe;
}

const NONE: readonly Move[] = [];

/** Lists the moves that would change something, as the facts stand. */
export class Moves {
  private readonly replies = new Map<string, readonly Reply[]>();

  constructor(
    private readonly board: Board,
    private readonly roads: Roads,
    private readonly wants: Wants,
    private readonly budget: Budget,
  ) {}

  peacefulIn(at: Stop): readonly Move[] {
    let moves = this.among(at.occasions, at);
    for (const road of at.roads) {
      if (!this.roads.isOpen(road) || (this.roads.isInRange(road.to) && this.roads.isPlain(road))) continue;
      this.budget.spend(COSTS.move);
      moves = [...moves, { at, commands: [{ verb: road.direction }], deeds: [], road }];
    }
    return moves;
  }

  among(occasions: readonly Occasion[], at: Stop): readonly Move[] {
    let moves: Move[] | undefined;
    for (const occasion of occasions) {
      const deed = this.roads.outcomeOf(occasion);
      if (deed === undefined || !isEffective(deed)) continue;
      for (const move of this.leadingFrom([{ command: occasion.command, deed }], at))
        (moves ??= []).push(move);
    }
    return moves ?? NONE;
  }

  answering(question: string, at: Stop): Move[] {
    return this.leadingFrom(this.openRepliesTo(question), at);
  }

  /** Only against those whose death would open a way, leave an object, or matter to a line. */
  fightsIn(at: Stop): readonly Move[] {
    const { board, wants } = this;
    const { ledger } = board;
    let moves: Move[] | undefined;
    for (const foe of at.foes) {
      const { creature, killing, falls } = foe;
      if (this.roads.firstOf([killing]) === undefined) continue;
      this.budget.spend(COSTS.move);
      const hasLoot = creature.gives !== 0 && !ledger.holds(foe.isSolved);
      const isHostile = creature.isHostile && !ledger.holds(foe.isCalm);
      const isWorthIt =
        falls.length + board.everyFall.length > 0 ||
        killing.changes.some((change) => wants.isWanted(change)) ||
        (hasLoot && (isHostile || wants.isWanted(ledger.of(has(creature.gives)))));
      if (!isWorthIt) continue;
      this.budget.spend(COSTS.move);
      const changes = [...killing.changes, ...(hasLoot ? [board.lying(creature.gives, at)] : [])];
      const commands: Command[] = [{ verb: 'attack', target: creature.id }];
      (moves ??= []).push({ at, commands, deeds: [{ ...killing, changes }], foe });
    }
    return moves ?? NONE;
  }

  /** Only what some line wants him to be without. What a lock or an arrival asks about may have to be carried somewhere first. */
  puttingDown(here: Stop, range: readonly Stop[]): Move[] {
    const { board } = this;
    const { ledger } = board;
    const { items, script } = board.journey.adventure;
    if (script.isEmpty) return [];
    this.budget.spend(items.length * COSTS.move);
    return items.flatMap(({ id }) => {
      const without = ledger.of(not(has(id)));
      if (!ledger.holds(opposite(without)) || !this.wants.isWanted(without)) return [];
      const elsewhere = this.wants.bearsOnRoads(without) ? range.filter((stop) => stop !== here) : [];
      return [here, ...elsewhere].map((at): Move => {
        this.budget.spend(4 * COSTS.move);
        const changes = [without, board.lying(id, at)];
        const deed = { needs: [], changes, asks: '', goesTo: null, gifts: [], done: board.wasPutDown(id) };
        return { at, commands: [{ verb: 'putDown', target: id }], deeds: [deed] };
      });
    });
  }

  /** Follows questions that change nothing, by the shortest way, to each line that does change something. */
  private leadingFrom(firsts: readonly Reply[], at: Stop): Move[] {
    const moves: Move[] = [];
    const asked = new Set<string>();
    const talks = firsts.map(({ command, deed }) => ({ commands: [command], deed }));
    for (const { commands, deed } of talks) {
      this.budget.spend(2 * COSTS.move + commands.length);
      if (commands[0]?.verb === 'pickUp' || this.isOfUse(deed)) {
        moves.push({ at, commands, deeds: [deed] });
      } else if (deed.asks !== '' && !asked.has(deed.asks)) {
        asked.add(deed.asks);
        for (const reply of this.openRepliesTo(deed.asks))
          talks.push({ commands: [...commands, reply.command], deed: reply.deed });
      }
    }
    return moves;
  }

  /** Whether it changes anything that could matter. One that goes on to a question may matter by what it changes first. */
  private isOfUse({ changes, gifts, asks, goesTo }: Deed): boolean {
    const { ledger, journey } = this.board;
    if (goesTo !== null) return true;
    const fresh = changes.filter((change) => !ledger.holds(change));
    if (fresh.length === 0) return false;
    const isWeapon = (item: Item): boolean => item.strength > 0 || item.killFrom > 0;
    return (
      asks !== '' ||
      fresh.some((change) => ledger.isPermanent(change) || this.wants.isWanted(change)) ||
      gifts.some((id) => isWeapon(journey.adventure.item(id)))
    );
  }

  private openRepliesTo(question: string): Reply[] {
    const replies = this.replies.get(question) ?? this.board.repliesTo(question);
    this.replies.set(question, replies);
    this.budget.spend(replies.length * 2 * COSTS.look);
    return replies.filter(({ deed }) => this.board.ledger.holdAll(deed.needs));
  }
}

import type { Immutable } from '../../core/ReadOnly';
import type { Direction } from '../compass';
import type { Row } from '../files/Row';
import { AMBUSH_DIE_SIDES } from '../tuning';

export type Saying = 'answer' | 'say' | 'after';

/** Someone to meet: one row of the Creature table. */
export class Creature implements Immutable {
  readonly immutable = true;
  readonly id: number;
  readonly name: string;
  readonly place: number;
  readonly side: Direction | null;
  readonly picture: string;
  readonly energy: number;
  readonly strength: number;
  readonly attack: number;
  /** What it says before its trade, during it, and ever after. */
  readonly lines: Readonly<Record<Saying, string>>;
  /** What is told when it dies. */
  readonly fall: string;
  /** Object ids, or 0 for none. */
  readonly wants: number;
  readonly gives: number;
  /** What shows before its hardest blow, and before any other. Only a creature with a tell can be guarded against. */
  readonly tell?: string;
  readonly feint?: string;

  constructor(row: Row<'Creature'>) {
    this.id = row.id();
    this.name = row.name();
    this.place = row.whole('Place');
    this.side = row.direction('Where');
    this.picture = row.picture('Resource');
    // With no energy given it is still alive, and the first blow fells it.
    this.energy = Math.max(1, row.whole('Energy'));
    this.strength = row.whole('Strength');
    this.attack = row.whole('Attack', AMBUSH_DIE_SIDES);
    this.lines = { answer: row.text('Answer'), say: row.text('Say'), after: row.text('After') };
    this.fall = row.text('Fall');
    this.wants = row.whole('Get');
    this.gives = row.whole('Give');
    this.tell = row.isBlank('Tell') ? undefined : row.text('Tell');
    this.feint = row.isBlank('Feint') ? undefined : row.text('Feint');
    if (this.feint !== undefined && this.tell === undefined)
      row.refuse('Feint', 'a Feint needs a Tell to be told from');
  }

  get isHostile(): boolean {
    return this.attack > 0;
  }

  /** It hands its object to whoever talks to it. */
  get isGenerous(): boolean {
    return this.wants === 0 && this.gives !== 0 && !this.isHostile;
  }

  guards(direction: Direction): boolean {
    return this.isHostile && this.side === direction;
  }
}

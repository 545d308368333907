import { quoted } from '../../core/levels/Place';
import type { Direction } from '../compass';
import type { Adventure } from '../story/Adventure';
import {
  calm,
  dead,
  flag,
  gone,
  has,
  not,
  open,
  present,
  solved,
  unlocked,
  type Claim,
} from '../story/claims';
import { ANY, CUES } from '../story/cues';
import type { Line, NewPicture, PictureFolder, When } from '../story/Line';
import { sceneOf, type Subject } from '../story/Subject';
import type { Column } from './columns';
import { EFFECT_COLUMNS, FORMS, WHENS } from './lineForms';
import { spellingOf, type Names } from './Names';
import type { Row } from './Row';

type LineColumn = Column<'Line'>;
type Cast = Pick<Adventure, 'scene' | 'item' | 'creature'>;

const ANYTHING = ['creature', 'object', 'scene'] as const;
const TEST_WORDS = /^(has|dead|alive|solved)(?:\s+(.*))?$/is;

/** Reads one row of the Line table, and refuses each mistake by its column. */
export class LineReader {
  private readonly when: When;
  private readonly who: Subject | null;

  constructor(
    private readonly row: Row<'Line'>,
    private readonly names: Names,
    private readonly cast: Cast,
  ) {
    const word = row.choice('When', [...WHENS.keys()]) ?? '';
    this.when =
      WHENS.get(word) ?? row.refuse('When', `every line needs one of ${[...WHENS.keys()].join(', ')}`);
    this.who = row.isBlank('Who') ? null : this.find('Who', row.text('Who'), FORMS[this.when].speakers);
    this.checkForm(word);
  }

  read(id: number): Line {
    const { row, who, when } = this;
    const isReply = when === 'reply';
    const items = when === 'use' ? this.itemsUsed() : [];
    const direction = when === 'lock' ? row.direction('With') : null;
    const answers = isReply ? spellingOf(row.text('With')) : '';
    const solves = this.listOf('Solve').map((name) => this.find('Solve', name, ANYTHING));
    return {
      id,
      who,
      when,
      cues: this.cuesOf(items, direction, answers),
      scene: isReply ? null : this.scene,
      items,
      direction,
      conditions: [...this.presence(), ...this.listOf('If').map((test) => this.conditionOf(test))],
      answers,
      reply: row.text('Reply').replace(/\s+/g, ' '),
      text: row.text('Text'),
      asks: row.isBlank('Ask') ? '' : spellingOf(row.text('Ask')),
      changes: [
        ...this.listOf('Set').map((name) => this.negatable(name, (rest) => this.flagOf('Set', rest))),
        ...this.listOf('Take').map((name) => this.removalOf(name)),
        ...this.listOf('Give').map((name) => has(this.portable('Give', name))),
        ...this.listOf('Open').flatMap((way) => this.openingOf(way)),
        ...solves.flatMap((one) => (one.kind === 'creature' ? [solved(one), calm(one.id)] : [solved(one)])),
      ],
      solves,
      pictures: this.listOf('Picture').map((change) => this.pictureOf(change)),
      goesTo: row.isBlank('Go') ? null : this.find('Go', row.text('Go'), ['scene']).id,
    };
  }

  /** Where whoever says it is. Null for the narrator, and for an object that can be carried about. */
  private get scene(): number | null {
    const { who, cast } = this;
    if (who === null || who.kind === 'scene') return who?.id ?? null;
    if (who.kind === 'creature') return cast.creature(who.id).place;
    return this.isPortable(who) ? null : cast.item(who.id).place;
  }

  private checkForm(word: string): void {
    const { row, who } = this;
    const form = FORMS[this.when];
    const kind = `a line for ${quoted(word)}`;
    if (who === null && !form.mayBeNarrated)
      row.refuse('Who', `${kind} needs a ${form.speakers.join(' or ')}`);
    if (who !== null && form.isOfScene && this.scene === null)
      row.refuse('Who', `${kind} belongs to one scene, and this object can be carried away`);
    for (const [column, what] of form.needs)
      if (row.isBlank(column)) row.refuse(column, `${kind} needs ${what}`);
    for (const column of form.refuses)
      if (!row.isBlank(column)) row.refuse(column, `${kind} has no ${column}`);
    if (!row.isBlank('Ask') && !row.isBlank('Go')) row.refuse('Go', 'a line cannot both Ask and Go');

    const effect = EFFECT_COLUMNS.find((column) => !row.isBlank(column));
    if (effect === undefined && row.text('Text') === '' && this.when !== 'reply')
      row.refuse('Text', 'this line neither says nor does anything');
    if (effect !== undefined && this.when === 'use' && row.isBlank('With'))
      row.refuse(
        effect,
        'with no object in With, this line answers every wrong one, so it can only have a Text',
      );
  }

  private cuesOf(items: readonly number[], direction: Direction | null, question: string): string[] {
    const { row, when } = this;
    const who = this.who ?? sceneOf(ANY);
    const scene = this.scene ?? ANY;
    switch (when) {
      case 'talk':
      case 'fall':
        return [CUES[when](who.id)];
      case 'use':
        return (items.length === 0 ? [ANY] : items).map((item) => CUES.use(item, who));
      case 'look':
        return [CUES.look(who.kind === 'object' ? who : sceneOf(scene))];
      case 'arrive':
      case 'hint':
        return [CUES[when](scene)];
      case 'lock':
        return [CUES.lock(scene, direction ?? row.refuse('With', 'a lock needs its way: N, E, S or W'))];
      case 'reply':
        return [CUES.reply(question)];
      case 'epilogue':
        return [CUES.epilogue()];
    }
  }

  private itemsUsed(): number[] {
    const items = new Set(this.listOf('With').map((name) => this.portable('With', name)));
    if (this.who?.kind === 'object' && items.has(this.who.id))
      this.row.refuse('With', 'an object cannot be used on itself');
    return [...items];
  }

  private presence(): Claim[] {
    const { who } = this;
    if (who === null || who.kind === 'scene' || !FORMS[this.when].needsSpeaker) return [];
    if (who.kind === 'creature') return present(who.id);
    return [this.isPortable(who) ? has(who.id) : not(gone(who))];
  }

  private conditionOf(test: string): Claim {
    return this.negatable(test, (rest) => {
      const [, word, name = ''] = TEST_WORDS.exec(rest) ?? [];
      switch (word?.toLowerCase()) {
        case 'has':
          return has(this.portable('If', name));
        case 'dead':
          return dead(this.find('If', name, ['creature']).id);
        case 'alive':
          return not(dead(this.find('If', name, ['creature']).id));
        case 'solved':
          return solved(this.find('If', name, ANYTHING));
        default:
          return flag(spellingOf(rest));
      }
    });
  }

  private negatable(text: string, read: (rest: string) => Claim): Claim {
    const [, rest] = /^not\s+(.*)$/is.exec(text) ?? [];
    return rest === undefined ? read(text) : not(read(rest));
  }

  private flagOf(column: LineColumn, name: string): Claim {
    if (TEST_WORDS.test(name) || /^not\b/i.test(name))
      this.row.refuse(column, `${quoted(name)} cannot be a flag, as If would read its first word as a test`);
    return flag(spellingOf(name));
  }

  private removalOf(name: string): Claim {
    const subject = this.find('Take', name, ['object', 'creature']);
    return this.isPortable(subject) ? not(has(subject.id)) : gone(subject);
  }

  private openingOf(text: string): Claim[] {
    const [name, way] = splitAtColon(text);
    const direction = this.row.directionIn('Open', way);
    const id = name === '' ? this.scene : this.find('Open', name, ['scene']).id;
    if (id === null || id === ANY) this.row.refuse('Open', `say whose way it is, as in "The Hall: ${way}"`);
    const scene = this.cast.scene(id);
    if (scene.exitTo(direction) === undefined)
      this.row.refuse('Open', `${scene.name} has no way ${direction}`);
    return [open(id, direction), ...(scene.lock?.direction === direction ? [unlocked(id)] : [])];
  }

  private pictureOf(text: string): NewPicture {
    const [name, picture] = splitAtColon(text);
    const subject = name === '' ? this.who : this.find('Picture', name, ANYTHING);
    if (subject === null || picture === '')
      this.row.refuse('Picture', 'say whose picture changes, and to which, as in "The Lamp: lit"');
    return { subject, folder: this.folderOf(subject), name: this.row.pictureIn('Picture', picture) };
  }

  private folderOf(subject: Subject): PictureFolder {
    if (subject.kind !== 'object') return subject.kind === 'scene' ? 'backdrop' : 'creature';
    return this.isPortable(subject) ? 'object' : 'building';
  }

  private portable(column: LineColumn, name: string): number {
    const subject = this.find(column, name, ['object']);
    if (!this.isPortable(subject))
      this.row.refuse(column, `${quoted(name)} is a fixture, and cannot be carried`);
    return subject.id;
  }

  private isPortable({ kind, id }: Subject): boolean {
    return kind === 'object' && this.cast.item(id).side === undefined;
  }

  private find(column: LineColumn, name: string, kinds: readonly Subject['kind'][]): Subject {
    return this.names.find(name, kinds, (cause) => this.row.refuse(column, cause));
  }

  /** A name may itself hold a comma, if it is all that the cell holds. */
  private listOf(column: LineColumn): string[] {
    const text = this.row.text(column);
    const isOneName = column !== 'Set' && column !== 'If' && this.names.knows(text);
    return isOneName && text !== '' ? [text] : this.row.list(column);
  }
}

/** `The Hall: N` gives both parts, and `N` a blank first one. */
function splitAtColon(text: string): [name: string, value: string] {
  const colon = text.lastIndexOf(':');
  return [text.slice(0, Math.max(0, colon)).trim(), text.slice(colon + 1).trim()];
}

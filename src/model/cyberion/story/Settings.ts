import { quoted } from '../../core/levels/Place';
import type { Immutable } from '../../core/ReadOnly';
import { plainName } from '../files/columns';
import type { Row } from '../files/Row';
import { PHRASES, type Phrase } from './phrases';

const GAP = /\{([^{}]*)\}/g;

const PHRASES_BY_NAME: ReadonlyMap<string, readonly [string, string]> = new Map(
  Object.entries(PHRASES).map((entry) => [plainName(entry[0]), entry]),
);

const OWN_SETTINGS = ['title', 'author', 'hero', 'titlepicture'];

export function isSettingName(plain: string): boolean {
  return OWN_SETTINGS.includes(plain) || PHRASES_BY_NAME.has(plain);
}

/** What an adventure says of itself, and how it words the engine's phrases: the Setting table. */
export class Settings implements Immutable {
  readonly immutable = true;
  /** Each is blank unless it is set. */
  readonly title: string;
  readonly author: string;
  readonly hero: string;
  readonly titlePicture: string;
  private readonly wording: Record<string, string> = {};

  constructor(rows: readonly Row<'Setting'>[]) {
    const byName = rowsByName(rows);
    const oneLine = (name: string): string => byName.get(name)?.text('Value').replace(/\s+/g, ' ') ?? '';
    this.title = oneLine('title');
    this.author = oneLine('author');
    this.hero = byName.get('hero')?.picture('Value') ?? '';
    this.titlePicture = byName.get('titlepicture')?.picture('Value') ?? '';
    for (const [name, row] of byName) {
      const phrase = PHRASES_BY_NAME.get(name);
      if (phrase !== undefined && !OWN_SETTINGS.includes(name)) this.reword(phrase, row);
    }
  }

  /** If not, it opens and closes on the planet, as every adventure of three tables does. */
  get hasOwnWorld(): boolean {
    return [this.title, this.hero, this.titlePicture].some((setting) => setting !== '');
  }

  isReworded(phrase: Phrase): boolean {
    return phrase in this.wording;
  }

  /** A phrase in this adventure's words, with its gaps filled. */
  say(phrase: Phrase, fillings: Readonly<Record<string, string | number>> = {}): string {
    const words = this.wording[phrase] ?? PHRASES[phrase];
    return words.replace(GAP, (gap, name: string) => String(fillings[name] ?? gap));
  }

  private reword([phrase, usual]: readonly [string, string], row: Row<'Setting'>): void {
    const words = row.text('Value');
    const gaps: readonly string[] = usual.match(GAP) ?? [];
    const stray = words.match(GAP)?.find((gap) => !gaps.includes(gap));
    if (stray !== undefined)
      row.refuse(
        'Value',
        `${quoted(stray)} cannot be filled in. This phrase has ${gaps.join(', ') || 'no gaps'}`,
      );
    if (words !== '') this.wording[phrase] = words;
  }
}

function rowsByName(rows: readonly Row<'Setting'>[]): Map<string, Row<'Setting'>> {
  const byName = new Map<string, Row<'Setting'>>();
  for (const row of rows) {
    const name =
      plainName(row.text('Setting')) || row.refuse('Setting', 'every row needs the name of a setting');
    const earlier = byName.get(name);
    if (earlier !== undefined) row.refuse('Setting', `row ${earlier.number} already sets it`);
    byName.set(name, row);
  }
  return byName;
}

import type { LevelData } from '../../core/GameRules';
import type { LevelSource } from '../../core/levels/LevelReader';
import { sourceOfFiles } from '../../core/levels/testing/sourceOfFiles';
import type { Verb } from '../CyberionInput';
import type { CyberionWorld } from '../CyberionWorld';
import { tablesFromCsv } from '../files/tablesFromCsv';
import { SOLEMN_TICKS } from '../tuning';
import { rules } from './shipped';

type Cells = Record<string, string | number>;

/** Rows of cells by column. Each gets the next id and a name, unless it has its own. */
export interface Story {
  scenes?: Cells[];
  objects?: Cells[];
  creatures?: Cells[];
  lines?: Cells[];
  settings?: Cells;
  pictures?: string[];
}

function csvOf(kind: string, rows: Cells[]) {
  const filled = rows.map((row, index): Cells => ({ Id: index + 1, Name: `${kind} ${index + 1}`, ...row }));
  return tableOf(['Id', 'Name'], filled);
}

function tableOf(first: string[], rows: Cells[]) {
  const columns = [...new Set([...first, ...rows.flatMap(Object.keys)])];
  const lines = rows.map((row) => columns.map((column) => `"${row[column] ?? ''}"`).join());
  return [columns.join(), ...lines].join('\n');
}

export function textsOf({ scenes = [{}], objects = [], creatures = [], lines, settings }: Story) {
  return {
    Scene: csvOf('Scene', scenes),
    Object: csvOf('Object', objects),
    Creature: csvOf('Creature', creatures),
    Line: lines && tableOf(['Who', 'When', 'Text'], lines),
    Setting:
      settings &&
      tableOf(
        ['Setting', 'Value'],
        Object.entries(settings).map(([Setting, Value]) => ({ Setting, Value })),
      ),
  };
}

export function levelOf(story: Story): LevelData {
  const pictures = Object.fromEntries((story.pictures ?? []).map((path) => [path, 'data:image/png;base64,']));
  return {
    key: 'test',
    name: 'Test',
    content: { tables: tablesFromCsv(textsOf({ settings: {}, ...story })), pictures },
  };
}

export function sourceOf(files: Record<string, string | Uint8Array>, chosen?: string): LevelSource {
  return sourceOfFiles(files, chosen ?? null, 'tale');
}

export function folderOf(
  { Scene, Object, Creature, Line, Setting }: Record<string, string | Uint8Array | undefined>,
  more = {},
) {
  const extras = { ...(Line && { 'line.csv': Line }), ...(Setting && { 'setting.csv': Setting }) };
  return sourceOf({
    'scene.csv': Scene!,
    'object.csv': Object!,
    'creature.csv': Creature!,
    ...extras,
    ...more,
  });
}

/** Plays a world by its inputs alone. */
export class Player {
  readonly world: CyberionWorld;
  readonly heard: string[] = [];

  constructor(story: Story, seed = 1, start?: 'withIntro') {
    this.world = rules.createWorld({ seed, mode: 'story', level: levelOf(story) });
    if (start !== 'withIntro') this.tap('rightAction');
  }

  get text() {
    return this.world.narration.page?.text;
  }

  get scene() {
    return this.world.journey.scene.id;
  }

  get hero() {
    return this.world.journey.hero;
  }

  get carried() {
    return this.hero.inventory.map(({ id }) => id);
  }

  get lying() {
    return this.world.journey.itemsHere.map(({ id }) => id);
  }

  get fight() {
    return this.world.phase.name === 'fighting' ? this.world.phase.fight : undefined;
  }

  get menu() {
    return this.world.panel?.kind === 'menu' ? this.world.panel : undefined;
  }

  /** One tick. */
  tap(verb: Verb | null, target?: number, on?: number) {
    const events = this.world.step({ command: verb && { verb, target, on } });
    this.heard.push(...events.map(({ type }) => type));
    return this;
  }

  wait(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) this.tap(null);
    return this;
  }

  /** A command, and then the wait until the game wants another. */
  do(verb: Verb, target?: number, on?: number) {
    this.tap(verb, target, on);
    while (this.world.softKeys.leftAction === null && this.world.panel === null) this.tap(null);
    return this.wait(SOLEMN_TICKS);
  }

  get choices() {
    return this.world.panel?.kind === 'choice' ? this.world.panel.entries.map(({ label }) => label) : [];
  }

  /** Turns to the last page, and gives all of them. */
  readAll() {
    const pages = [this.text];
    while (this.world.narration.hasMore) pages.push(this.do('leftAction').text);
    return pages;
  }

  /** With the cursor, as a player does. */
  choose(label: string) {
    this.readAll();
    const index = this.choices.indexOf(label);
    if (index < 0) throw new Error(`"${label}" is not among: ${this.choices.join(' | ')}`);
    for (let row = 0; row < index; row++) this.tap('south');
    return this.do('leftAction');
  }

  fightOn() {
    while (this.fight) this.do('leftAction');
    return this;
  }
}

export function autoplay(
  level: LevelData | null,
  seed: number,
  watch = (_world: CyberionWorld) => {},
  lastTick = 100_000,
) {
  const world = rules.createWorld({ seed, mode: 'story', level });
  const pilot = rules.createAutopilot();
  while (world.outcome === 'playing' && world.ticks < lastTick) {
    if (world.step(pilot.decide(world)).length > 0) watch(world);
  }
  return world;
}

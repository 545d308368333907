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
  pictures?: string[];
}

function csvOf(kind: string, rows: Cells[]) {
  const filled = rows.map((row, index): Cells => ({ Id: index + 1, Name: `${kind} ${index + 1}`, ...row }));
  const columns = [...new Set(['Id', 'Name', ...rows.flatMap(Object.keys)])];
  const lines = filled.map((row) => columns.map((column) => `"${row[column] ?? ''}"`).join());
  return [columns.join(), ...lines].join('\n');
}

export function textsOf({ scenes = [{}], objects = [], creatures = [] }: Story) {
  return {
    Scene: csvOf('Scene', scenes),
    Object: csvOf('Object', objects),
    Creature: csvOf('Creature', creatures),
  };
}

export function levelOf(story: Story): LevelData {
  const pictures = Object.fromEntries((story.pictures ?? []).map((path) => [path, 'data:image/png;base64,']));
  return { key: 'test', name: 'Test', content: { tables: tablesFromCsv(textsOf(story)), pictures } };
}

export function sourceOf(files: Record<string, string | Uint8Array>, chosen?: string): LevelSource {
  return sourceOfFiles(files, chosen ?? null, 'tale');
}

export function folderOf({ Scene, Object, Creature }: Record<string, string | Uint8Array>, more = {}) {
  return sourceOf({ 'scene.csv': Scene!, 'object.csv': Object!, 'creature.csv': Creature!, ...more });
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
  tap(verb: Verb | null, target?: number) {
    const events = this.world.step({ command: verb && { verb, target } });
    this.heard.push(...events.map(({ type }) => type));
    return this;
  }

  wait(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) this.tap(null);
    return this;
  }

  /** A command, and then the wait until the game wants another. */
  do(verb: Verb, target?: number) {
    this.tap(verb, target);
    while (this.world.softKeys.leftAction === null && this.world.panel === null) this.tap(null);
    return this.wait(SOLEMN_TICKS);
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

import type { LevelData } from '../../core/GameRules';
import type { Vector } from '../../core/geometry';
import type { ReadLevel } from '../../core/levels/LevelReader';
import { plural } from '../../core/plural';
import { adventureContentSchema, type Table } from '../files/AdventureContent';
import { adventureOf } from '../files/adventureOf';
import { Budget } from '../planning/Budget';
import { reportOn, type Report } from '../planning/reportOn';
import { INVENTORY } from '../story/Item';
import { LIMITS } from '../tuning';
import { SceneGraph, type SceneNode } from './SceneGraph';

/** The check that follows every save gets this share of the full one's steps, so that the window never waits long. */
const QUICK_CHECK_SHARE = 0.05;

export interface Finding {
  readonly severity: 'error' | 'warning' | 'none';
  readonly text: string;
  /** The scene that it is about, if it is about one. */
  readonly scene?: number;
}

interface Reading extends ReadLevel {
  readonly graph: SceneGraph;
}

/** An adventure as it was last read, what the checker makes of it, and the scene that its author is looking at. */
export class Workbench {
  /** Why the files cannot be read now. The last reading that worked is kept. */
  mistake: string | null = null;
  /** A trial starts with every object that can be carried. */
  carriesAll = false;
  private reading: Reading | null = null;
  private report: Report | null = null;
  private isCheckedFully = false;
  private chosenId = 0;

  get graph(): SceneGraph | null {
    return this.reading?.graph ?? null;
  }

  get chosen(): SceneNode | null {
    return this.graph?.nodeOf(this.chosenId) ?? null;
  }

  get walkthrough(): readonly string[] {
    return this.report?.walkthrough ?? [];
  }

  get canCheckFurther(): boolean {
    return this.report?.decided === false && !this.isCheckedFully;
  }

  /** The gravest first. */
  get findings(): Finding[] {
    const { mistake, reading, report } = this;
    if (mistake !== null) return [{ severity: 'error', text: mistake }];
    if (reading === null || report === null) return [];
    const cutOff = reading.graph.nodes
      .filter(({ isCutOff }) => isCutOff)
      .map(({ scene }): Finding => ({
        severity: 'warning',
        text: `Scene ${scene.id}, ${scene.name}, cannot be reached.`,
        scene: scene.id,
      }));
    const doubts = [...cutOff, ...reading.warnings.map((text): Finding => ({ severity: 'warning', text }))];
    const verdict = this.verdictOf(report);
    return verdict.severity === 'none' ? [...doubts, verdict] : [verdict, ...doubts];
  }

  take(read: ReadLevel): void {
    this.reading = { ...read, graph: new SceneGraph(adventureOf(read.level)) };
    this.mistake = null;
    this.check(false);
  }

  check(fully: boolean): void {
    const steps = LIMITS.checkerSteps * (fully ? 1 : QUICK_CHECK_SHARE);
    this.report = this.graph && reportOn(this.graph.adventure, new Budget(steps));
    this.isCheckedFully = fully;
  }

  choose(scene: number): void {
    this.chosenId = scene;
  }

  /** False if no scene lies that way. */
  step(offset: Vector): boolean {
    const next = this.chosen && this.graph?.neighbourOf(this.chosen, offset);
    if (next) this.choose(next.scene.id);
    return Boolean(next);
  }

  /** The story as it is, or one that starts in the chosen scene. Null while the files have a mistake. */
  trial(from: 'start' | 'chosen'): LevelData | null {
    const { reading, chosen, carriesAll } = this;
    if (reading === null || chosen === null || this.mistake !== null) return null;
    if (from === 'start') return reading.level;
    const { tables, pictures } = adventureContentSchema.parse(reading.level.content);
    const objects = carriesAll ? inInventory(tables.Object) : tables.Object;
    return {
      ...reading.level,
      content: { tables: { ...tables, Object: objects }, pictures, start: chosen.scene.id },
    };
  }

  private verdictOf({ completable, decided, endings, verdict }: Report): Finding {
    const advice = this.canCheckFurther ? ' Check Fully searches for longer.' : '';
    if (completable === false) return { severity: 'error', text: `It cannot be won. ${verdict}` };
    if (completable === null) return { severity: 'warning', text: `${verdict}${advice}` };
    const count = `${decided ? '' : 'at least '}${plural(endings, 'ending')}`;
    return { severity: 'none', text: `It can be won, and has ${count}. ${verdict}${advice}` };
  }
}

/** But for the fixtures, which cannot be carried. */
function inInventory(objects: Table): Table {
  const rows = objects.rows.map(({ row, cells }) => ({
    row,
    cells: 'At' in cells ? cells : { ...cells, Place: String(INVENTORY) },
  }));
  return { ...objects, rows };
}

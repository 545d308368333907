import type { LevelData } from '../../core/GameRules';
import type { PentathlonEvent } from '../../core/PentathlonEvent';
import { Random } from '../../core/Random';
import type { Command, CyberionInput } from '../CyberionInput';
import { CyberionWorld } from '../CyberionWorld';
import type { Table } from '../files/AdventureContent';
import { adventureOf } from '../files/adventureOf';
import type { Column, TableName } from '../files/columns';
import { Reader, type Thought } from './Reader';

export type CyberionContest = PentathlonEvent<CyberionWorld, CyberionInput>;

export type Cells<Name extends TableName> = Readonly<Partial<Record<Column<Name>, string | number>>>;

/** An adventure's tables, without their ids, which count up from 1. */
export interface Sketch {
  readonly scenes: readonly Cells<'Scene'>[];
  readonly objects?: readonly Cells<'Object'>[];
  readonly creatures?: readonly Cells<'Creature'>[];
  readonly lines?: readonly Cells<'Line'>[];
  /** Where and when there is nothing left to do. An ending follows from there, since the planner needs one to make for. */
  readonly finish: { readonly scene: number; readonly conditions: readonly string[] };
}

interface Staging extends Omit<CyberionContest, 'mode' | 'rulesVersion'> {
  sketch(random: Random): Sketch;
  /** Given before the clock starts. */
  readonly opening?: Command;
  readonly thought: Thought;
}

/** An event that is a small adventure, written afresh for each seed and begun after its intro. */
export function stage(staging: Staging): CyberionContest {
  const { name, id, opening = null, thought } = staging;
  const levelFor = (seed: number): LevelData => ({
    key: id,
    name,
    content: { tables: tablesOf(staging.sketch(new Random(seed))), pictures: {} },
  });
  return {
    ...staging,
    mode: 'story',
    rulesVersion: 1,
    levelFor,
    createWorld({ seed, level }) {
      const world = new CyberionWorld(adventureOf(level ?? levelFor(seed)), seed);
      world.step({ command: { verb: 'rightAction' } });
      world.step({ command: opening });
      return world;
    },
    createMind: () => new Reader(thought),
  };
}

export function solvedIn({ journey }: CyberionWorld): number {
  return journey.puzzlesSolved;
}

export function allSolved(kind: 'creature' | 'object', things: readonly unknown[]): string[] {
  return things.map((_, index) => `solved ${kind} ${index + 1}`);
}

function tablesOf({
  scenes,
  objects = [],
  creatures = [],
  lines = [],
  finish,
}: Sketch): Record<string, Table> {
  const ending = { Name: 'Done', Ending: 'That is all.' };
  const leaving = {
    Who: `scene ${finish.scene}`,
    When: 'explore',
    If: finish.conditions.join(),
    Go: ending.Name,
  };
  return {
    Scene: tableOf('Scene', [...scenes, ending]),
    Object: tableOf('Object', objects),
    Creature: tableOf('Creature', creatures),
    Line: tableOf('Line', [...lines, leaving]),
  };
}

function tableOf<Name extends TableName>(source: Name, rows: readonly Cells<Name>[]): Table {
  const textsOf = (cells: object): Record<string, string> =>
    Object.fromEntries(Object.entries(cells).map(([column, value]) => [column, String(value)]));
  return {
    source,
    columns: {},
    strays: [],
    rows: rows.map((cells, index) => ({ row: index + 1, cells: textsOf({ Id: index + 1, ...cells }) })),
  };
}

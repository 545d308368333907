import type { UndeadKind } from '../../../model/zombie/escape/kinds';
import type { DealtWave } from '../../../model/zombie/escape/Terms';
import { UNDEAD } from '../../../model/zombie/escape/tuning';
import type { TaskSpec } from '../../../model/zombie/escape/waves/waves';

/** What a task asks, as an order. */
export function orderOf(task: TaskSpec): string {
  switch (task.type) {
    case 'hold':
      return `Hold out for ${task.seconds} seconds`;
    case 'hunt':
      return `Kill ${task.count} marked ones`;
    case 'boss':
      return `Kill ${UNDEAD[task.kind].name}`;
    case 'keys':
      return `Find ${task.count} keys to the door`;
    case 'door':
      return 'Reach the door';
    case 'generator':
      return 'Stay by the generator';
    case 'helicopter':
      return 'Hold the helipad';
  }
}

/** The answer to each kind that needs one. */
export const ADVICE: Readonly<Partial<Record<UndeadKind, string>>> = {
  runner: 'Runners are quick but frail',
  spitter: 'Walls stop spit',
  bloater: 'Bloaters burst: shoot them far off',
  riot: 'Roll behind a riot shield',
  screamer: 'Screamers speed the rest: hunt them',
  digger: 'Diggers erupt under you: keep moving',
  brute: 'Step out of a brute’s lane',
  wrecker: 'Keep off the red ground',
  butcher: 'Shelves stop his cleavers',
  conductor: 'Stand between the tracks',
  patientZero: 'Roll through what you cannot outrun',
};

/** Every kind that a wave brings, its quarry first. */
export function kindsIn({
  tasks: [task],
  guest,
  mix,
}: Pick<DealtWave, 'guest' | 'mix'> & { readonly tasks: readonly TaskSpec[] }): UndeadKind[] {
  const quarry = task !== undefined && 'kind' in task ? [task.kind] : [];
  return [
    ...new Set([
      ...quarry,
      ...(guest === null ? [] : [guest]),
      ...(Object.keys(mix) as UndeadKind[]).reverse(),
    ]),
  ];
}

/** The pixel font has only the plain apostrophe. */
export function plain(text: string): string {
  return text.replaceAll('’', "'");
}

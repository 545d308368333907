import type { Run } from '../model/core/Run';
import { withBests, withCounts, withGoal } from '../model/records/Progress';
import { SHELL_SOUNDS } from '../view/audio/shellSounds';
import type { Notices } from './Notices';
import type { Records } from './Records';
import { today } from './today';

/** What a run leaves behind beside its score: goals, bests and lifetime figures. */
export class Achievements {
  constructor(
    private readonly records: Records,
    private readonly notices: Pick<Notices, 'post'>,
  ) {}

  /** Announces each goal as it is first met. */
  checkGoals({ rules, world }: Run): void {
    for (const goal of rules.goals) {
      if (goal.id in this.records.progressOf(rules.id).goals || !goal.isMet(world)) continue;
      this.records.changeProgress(rules.id, (progress) => withGoal(progress, goal.id, today()));
      this.notices.post(
        { subject: `goal ${goal.id}`, tone: 'news', text: `Goal met: ${goal.title}!` },
        SHELL_SOUNDS.goal,
      );
    }
  }

  keepBests({ rules, world }: Run): void {
    this.records.changeProgress(rules.id, (progress) => withBests(progress, rules.bestsOf?.(world) ?? {}));
  }

  countFinished({ rules, world, ticks }: Run): void {
    const counts = { ...rules.countsOf(world), runs: 1, ticks };
    this.records.changeProgress(rules.id, (progress) => withCounts(progress, counts));
  }
}

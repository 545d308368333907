import { Journey } from '../Journey';
import type { Adventure } from '../story/Adventure';
import { Budget } from './Budget';
import { Planner } from './Planner';
import { Prospects } from './Prospects';
import { solve } from './solve';
import { walkthroughOf } from './walkthrough';

/** What `check` says of an adventure. */
export type Report = {
  readonly scenes: number;
  readonly objects: number;
  readonly creatures: number;
  readonly lines: number;
  /** Whether a good ending can be reached. Null if the checker could not decide. */
  readonly completable: boolean | null;
  /** How many can be reached, good or bad. */
  readonly endings: number;
  /** If not, there may be more endings than were found. */
  readonly decided: boolean;
  readonly verdict: string;
  /** To the first good ending that was found. */
  readonly walkthrough: readonly string[];
};

export function reportOn(adventure: Adventure, budget = new Budget()): Report {
  const { scenes, items, creatures, script } = adventure;
  const hopes = Prospects.of(adventure).endings;
  const planner = new Planner(new Journey(adventure), { isArriving: true, budget });
  const { endings, isComplete } = solve(planner, (found) => found.length === hopes.length);
  const [, win] = [...endings].find(([scene]) => scene.isWinning) ?? [];
  const mayBeWon = !isComplete && hopes.some(({ isWinning }) => isWinning);

  const all = scenes.filter(({ ending }) => ending !== '');
  const names = (isFound: boolean): string =>
    all
      .filter((scene) => endings.has(scene) === isFound)
      .map(({ name, endsBadly }) => (endsBadly ? `${name} (bad)` : name))
      .join(', ');
  const missed = isComplete ? 'Cannot be reached' : 'The search had to stop, and could not decide on';
  const verdict = [
    endings.size === 0 ? 'No ending was reached.' : `Reached: ${names(true)}.`,
    ...(endings.size === all.length ? [] : [`${missed}: ${names(false)}.`]),
  ];
  return {
    scenes: scenes.length,
    objects: items.length,
    creatures: creatures.length,
    lines: script.lines.length,
    completable: win === undefined && mayBeWon ? null : win !== undefined,
    endings: endings.size,
    decided: isComplete,
    verdict: verdict.join(' '),
    walkthrough: win === undefined ? [] : walkthroughOf(win(), adventure),
  };
}

import { ownResultOn, resultAsText, streakIn } from '../../model/pentathlon/results';
import type { PentathlonBridge } from '../../model/records/bridge';
import { REPLAY_EXTENSION } from '../../model/records/replayFile';
import type { Action } from '../../view/screens/parts';
import type { Notices } from '../services/Notices';
import type { Records } from '../services/Records';
import { today } from '../services/today';
import type { Logbooks } from './Logbooks';
import type { Meets } from './Meets';

interface Dependencies {
  readonly logbooks: Logbooks;
  readonly meets: Pick<Meets, 'heatsOn'>;
  readonly records: Pick<Records, 'profile'>;
  readonly notices: Pick<Notices, 'post' | 'attempt'>;
  readonly desktop: Pick<PentathlonBridge, 'exportScorecard' | 'copyText'>;
}

/** The ways to show a result to a friend. */
export class Sharing {
  constructor(private readonly deps: Dependencies) {}

  /** None until the day's first try is finished. */
  actionsOn(date: string): Action[] {
    const { logbooks, meets, desktop } = this.deps;
    const result = ownResultOn(date, logbooks.own);
    if (result === undefined || result.mark === null) return [];
    const copy = (): void => {
      desktop.copyText(
        resultAsText(result, meets.heatsOn(date), date === today() ? streakIn(logbooks.own, date) : 0),
      );
      this.tell('Your result is copied. Paste it into a chat.');
    };
    return [
      ['Export', () => this.export(result, `Pentathlon ${date}`)],
      ['Copy Result', copy],
    ];
  }

  /** Under the name that the profile has now. */
  export(stored: { readonly card: string }, title: string): void {
    const { logbooks, records, notices, desktop } = this.deps;
    const { name } = records.profile;
    void notices.attempt(async () => {
      const card = { ...(await logbooks.cardOf(stored)), name };
      if (await desktop.exportScorecard(`${title} - ${name} - ${card.score}${REPLAY_EXTENSION}`, card))
        this.tell('Your result has been exported. A friend who opens it can race your ghost.');
    });
  }

  private tell(text: string): void {
    this.deps.notices.post({ subject: 'export', tone: 'news', text });
  }
}

import { addDays, monthOf, weekdayOf } from '../../model/pentathlon/calendar';
import { ownResultOn, scoreOf, streakIn, type NamedResult } from '../../model/pentathlon/results';
import type { DesktopBridge } from '../../model/records/bridge';
import type { Scorecard } from '../../model/records/Scorecard';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_MUSIC } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import type { Action } from '../../view/screens/parts';
import { calendarScene, RESULTS_ON_A_PAGE } from '../../view/screens/pentathlon/calendarScene';
import { INKS } from '../../view/theme';
import type { Scene } from '../../view/widgets/WidgetLayer';
import type { Hints } from '../input/Hints';
import type { Screen } from '../screens/Screen';
import type { ScreenStack } from '../screens/ScreenStack';
import type { Dialogs } from '../services/Dialogs';
import type { GameLibrary } from '../services/GameLibrary';
import type { Notices } from '../services/Notices';
import { today } from '../services/today';
import { eventCardOf } from './eventCardOf';
import type { Logbooks } from './Logbooks';
import type { MeetSoFar } from './Meet';
import type { Meets } from './Meets';
import type { Sharing } from './Sharing';

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly screens: Pick<ScreenStack, 'unlessLeft'>;
  readonly dialogs: Pick<Dialogs, 'ask'>;
  readonly notices: Pick<Notices, 'attempt'>;
  readonly library: GameLibrary;
  readonly logbooks: Logbooks;
  readonly meets: Meets;
  readonly sharing: Sharing;
  readonly desktop: Pick<DesktopBridge, 'chooseFile'>;
}

interface Exits {
  readonly play: (meet: MeetSoFar) => void;
  readonly events: () => void;
  readonly party: () => void;
  readonly mainMenu: () => void;
}

/** The Pentathlon's front page: a month of days, and the chosen day's events and table. */
export class CalendarScreen implements Screen {
  readonly name = 'pentathlon';
  private date: string;
  private page = 0;
  private loading = Promise.resolve();

  constructor(
    private readonly deps: Dependencies,
    /** A friend's file that has just been checked. The race is offered once. */
    private challenge: Scorecard | null,
    private readonly exits: Exits,
  ) {
    this.date = challenge?.date ?? today();
  }

  open(): void {
    const { frame, audio, library, logbooks } = this.deps;
    audio.setAmbience({ music: SHELL_MUSIC.menu, loops: [] });
    frame.backdrop.showWall(library.games[0].look);
    frame.screen.show(() => this.compose());
    this.loading = logbooks.load().then(() => frame.screen.refresh());
    if (this.challenge !== null) this.offerRace(this.challenge);
    this.challenge = null;
  }

  back(): void {
    this.exits.mainMenu();
  }

  private offerRace(card: Scorecard): void {
    const { dialogs, meets } = this.deps;
    const { name, score, date } = card;
    const question = { title: 'A challenge!', accent: INKS.gold };
    const checked = `${name} scored ${score}${date === null ? '' : ` on ${date}`}, and it checks out.`;
    if (date !== null && date > today())
      return dialogs.ask({
        ...question,
        text: `${checked} You can race it when that day comes.`,
        actions: [['Close', () => {}]],
      });
    const stakes = date !== null && meets.isFirstTry(date) ? ' The race is your ranked try for today.' : '';
    dialogs.ask({
      ...question,
      text: checked + stakes,
      actions: [
        ['Not Now', () => {}],
        ['Race', () => this.play(async () => card)],
      ],
    });
  }

  private play(rival: () => Promise<Scorecard | null>): void {
    const { meets, screens, notices } = this.deps;
    const { date } = this;
    const setUp = async (): Promise<MeetSoFar> => {
      // Until the logbook is read, every try looks like the first.
      await this.loading;
      const card = await rival();
      return { meet: await (card === null ? meets.day(date, null) : meets.race(card)) };
    };
    void notices.attempt(() => screens.unlessLeft(setUp(), this.exits.play));
  }

  private race(result: NamedResult): void {
    this.play(async () => ({ ...(await this.deps.logbooks.cardOf(result)), name: result.name }));
  }

  private choose(date: string, page = 0): void {
    this.date = date;
    this.page = page;
    this.deps.frame.screen.refresh();
  }

  /** To its first day, or to today if that is in it. */
  private turnMonth(step: -1 | 1): void {
    const days = monthOf(this.date);
    const next = monthOf(addDays((step === 1 ? days.at(-1) : days[0]) ?? this.date, step));
    this.choose(next.find((day) => day === today()) ?? next[0] ?? this.date);
  }

  private dayActions(): Action[] {
    const { meets, logbooks, sharing } = this.deps;
    const { date } = this;
    if (date > today()) return [];
    const isBegun = ownResultOn(date, logbooks.own) !== undefined;
    const label = meets.isFirstTry(date) ? (isBegun ? 'Continue' : 'Play') : 'Play Unranked';
    return [[label, () => this.play(async () => null)], ...sharing.actionsOn(date)];
  }

  private compose(): Scene {
    const { hints, library, logbooks, meets, desktop } = this.deps;
    const { date, page, exits } = this;
    const own = ownResultOn(date, logbooks.own);
    const heats = meets.heatsOn(date);
    const table = logbooks.tableOn(date);
    const pages = Math.ceil(table.length / RESULTS_ON_A_PAGE);
    const isOpen = date <= today();
    return calendarScene({
      date,
      today: today(),
      days: monthOf(date).map((day) => {
        const result = ownResultOn(day, logbooks.own);
        return {
          date: day,
          weekday: weekdayOf(day),
          score: result === undefined ? null : scoreOf(result),
          hasFriends: logbooks.own.days.some((each) => each.date === day && each.friend !== null),
        };
      }),
      streak: streakIn(logbooks.own, today()),
      isFirstTry: meets.isFirstTry(date),
      events: heats.map((heat) => eventCardOf(library, heat, own?.points[heat.rules.id] ?? null)),
      rows: table.map((result) => ({
        name: result.name,
        score: String(result.score),
        details: [
          result.mark === null
            ? 'Unfinished'
            : result.assisted
              ? 'Assisted'
              : result.friend === null
                ? ''
                : 'Checked',
        ],
        marked: result.card === own?.card,
        ...(isOpen && result.mark !== null && { onWatch: () => this.race(result) }),
      })),
      page,
      dayActions: this.dayActions(),
      actions: [
        ['Main Menu', () => this.back()],
        ['Events', () => exits.events()],
        ['Party', () => exits.party()],
        ['Open File', () => desktop.chooseFile()],
      ],
      hints: hints.forMenu('Select', 'Back'),
      onChooseDay: (day) => this.choose(day),
      onTurnMonth: (step) => this.turnMonth(step),
      onTurnPage: (step) => this.choose(date, (page + step + pages) % pages),
    });
  }
}

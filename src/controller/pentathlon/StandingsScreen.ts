import type { Turn } from '../../model/pentathlon/Contest';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_MUSIC } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import type { Action } from '../../view/screens/parts';
import { eventResultScene } from '../../view/screens/pentathlon/eventResultScene';
import { standingsScene, type NextUp } from '../../view/screens/pentathlon/standingsScene';
import { INKS } from '../../view/theme';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { gameById, type GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { Press } from '../input/PressListener';
import { REWIND_ACTION } from '../input/shellActions';
import type { Screen } from '../screens/Screen';
import type { Dialogs } from '../services/Dialogs';
import type { GameLibrary } from '../services/GameLibrary';
import type { Records } from '../services/Records';
import { bindingsFor } from './bindingsFor';
import { eventCardOf } from './eventCardOf';
import type { Meet, MeetSoFar } from './Meet';
import type { Meets } from './Meets';
import type { Sharing } from './Sharing';

const TITLES = {
  firstTry: "Today's Pentathlon",
  unranked: 'Unranked Pentathlon',
  party: 'Party',
  event: 'Event',
} as const;

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly dialogs: Pick<Dialogs, 'ask'>;
  readonly library: GameLibrary;
  readonly records: Pick<Records, 'settingsOf'>;
  readonly meets: Meets;
  readonly sharing: Sharing;
}

interface Exits {
  readonly play: (meet: Meet) => void;
  readonly again: (meet: MeetSoFar) => void;
  readonly back: () => void;
}

/** Before and after each turn: how things stand, and what comes next. */
export class StandingsScreen implements Screen {
  readonly name = 'standings';
  private readonly meet: Meet;
  private readonly turn: Turn | null;
  /** Of the next turn, or else of the last. */
  private readonly game: GameDefinition;

  constructor(
    private readonly deps: Dependencies,
    private readonly soFar: MeetSoFar,
    private readonly exits: Exits,
  ) {
    const { contest } = (this.meet = soFar.meet);
    this.turn = contest.turn;
    this.game = gameById(deps.library.games, (this.turn?.heat ?? contest.heats.at(-1))?.rules.id);
  }

  open(): void {
    const { frame, audio } = this.deps;
    const isCelebrated = this.meet.kind !== 'event' || this.soFar.isNewBest === true;
    audio.setAmbience({ music: SHELL_MUSIC[this.turn === null && isCelebrated ? 'won' : 'menu'], loops: [] });
    frame.backdrop.showWall(this.game.look);
    frame.screen.show(() => this.compose());
  }

  capture({ code, repeat }: Press): boolean {
    const { meet, game } = this;
    const settings = this.deps.records.settingsOf(meet.contest.entrants[0].profile);
    const isRetry =
      meet.kind === 'event' &&
      this.turn === null &&
      settings.rewind &&
      bindingsFor(game, settings, meet).codesOf(REWIND_ACTION).includes(code);
    if (isRetry && !repeat) this.retry();
    return isRetry;
  }

  back(): void {
    const { kind, contest } = this.meet;
    const isBegun = contest.entrants.some((entrant) => contest.attemptsOf(entrant).length > 0);
    if (kind !== 'party' || this.turn === null || !isBegun) return this.exits.back();
    this.deps.dialogs.ask({
      title: 'End the party?',
      text: 'Its standings will be lost. Everyone keeps the medals that they have won.',
      accent: INKS.gold,
      actions: [
        ['Cancel', () => {}],
        ['End Party', () => this.exits.back()],
      ],
    });
  }

  private retry(): void {
    this.exits.play({ kind: 'event', isRetry: true, contest: this.meet.contest.again() });
  }

  private nextUp({ entrant, heat }: Turn): NextUp {
    const { hints, records, library } = this.deps;
    const { meet, game } = this;
    const best = meet.contest.bestAt(heat);
    return {
      card: eventCardOf(library, heat, null),
      player: meet.kind === 'party' ? entrant.name : null,
      ghost: best && { name: best.name, points: best.attempt.points },
      controls: hints.forPlay(
        bindingsFor(game, records.settingsOf(entrant.profile), meet).inEvent(heat.event),
      ),
    };
  }

  private actions(): Action[] {
    const { meets, sharing } = this.deps;
    const { meet, turn, exits } = this;
    const back: Action = [
      turn === null ? 'Done' : meet.kind === 'firstTry' ? 'Later' : 'Back',
      () => this.back(),
    ];
    if (turn !== null) return [['Start', () => exits.play(meet)], back];
    if (meet.kind === 'firstTry') return [back, ...sharing.actionsOn(meet.date)];
    const again = (): Meet =>
      meet.kind === 'party' ? meets.party(meet.contest.entrants) : { ...meet, contest: meet.contest.again() };
    return [back, ['Play Again', () => exits.again({ meet: again() })]];
  }

  private compose(): Scene {
    const { library, hints, meets } = this.deps;
    const { meet, turn, exits } = this;
    const { contest, kind } = meet;
    const attempts = contest.attemptsOf(contest.entrants[0]);
    const [first] = attempts;
    const menuHints = hints.forMenu('Select', 'Back');
    if (kind === 'event' && first?.isOver === true) {
      const { rules, event, seed } = first.heat;
      return eventResultScene({
        card: eventCardOf(library, first.heat, first.points),
        attempt: first,
        seed,
        isNewBest: this.soFar.isNewBest === true,
        placings: contest.placings,
        actions: [
          ['Retry', () => this.retry()],
          ['New Seed', () => exits.play(meets.event({ rules, event }))],
          ['Back', () => this.back()],
        ],
        hints: menuHints,
      });
    }
    const pointsAt = (index: number): number | null =>
      kind !== 'party' && attempts[index]?.isOver === true ? attempts[index].points : null;
    return standingsScene({
      title: TITLES[kind],
      events: contest.heats.map((heat, index) => eventCardOf(library, heat, pointsAt(index))),
      current: turn === null ? null : contest.heats.indexOf(turn.heat),
      next: turn && this.nextUp(turn),
      placings: contest.placings,
      hasPodium: kind === 'party',
      actions: this.actions(),
      hints: menuHints,
    });
  }
}

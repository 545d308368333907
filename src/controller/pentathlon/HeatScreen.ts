import type { Attempt } from '../../model/pentathlon/Attempt';
import type { Turn } from '../../model/pentathlon/Contest';
import type { Settings } from '../../model/records/Settings';
import { UNAIDED } from '../../model/records/StoredRun';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import type { GameLook } from '../../view/GameLook';
import { underHeatBar } from '../../view/screens/pentathlon/heatBarScene';
import { playScene } from '../../view/screens/playScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { gameById, labelOf, type GameDefinition } from '../GameDefinition';
import type { Bindings } from '../input/Bindings';
import type { Devices } from '../input/Devices';
import type { Hints } from '../input/Hints';
import type { Seats } from '../input/Seats';
import { RunControls } from '../run/RunControls';
import type { Present } from '../run/RunPresenter';
import type { Screen } from '../screens/Screen';
import type { GameAndMode } from '../screens/transitions';
import type { Dialogs } from '../services/Dialogs';
import type { GameLibrary } from '../services/GameLibrary';
import type { GameLoop } from '../services/GameLoop';
import type { Records } from '../services/Records';
import { bindingsFor } from './bindingsFor';
import { HeatLoop } from './HeatLoop';
import type { Logbooks } from './Logbooks';
import type { Meet, MeetSoFar } from './Meet';

/** The first leaves time to read the objective and look at the field. */
const COUNT_IN_SECONDS = { first: 3, again: 0.9 };

interface Dependencies {
  readonly frame: GameFrame;
  readonly loop: GameLoop;
  readonly audio: AudioPlayer;
  readonly devices: Devices;
  readonly hints: Hints;
  readonly dialogs: Dialogs;
  readonly seats: Seats;
  readonly library: GameLibrary;
  readonly records: Pick<Records, 'settings' | 'settingsOf'>;
  readonly logbooks: Logbooks;
  readonly present: Present;
}

interface Exits {
  readonly finish: (meet: MeetSoFar) => void;
  readonly retry: (meet: Meet) => void;
  readonly howToPlay: (chosen: GameAndMode) => void;
  readonly settings: (game: GameDefinition) => void;
  readonly quit: () => void;
}

/** Starts, pauses and ends one turn of a meet. It saves no run and enters no top ten. */
export class HeatScreen implements Screen {
  readonly name = 'event';
  private readonly turn: Turn;
  private readonly game: GameDefinition;
  /** The field stands under a bar, so no game frames itself here. */
  private readonly look: GameLook;
  private readonly attempt: Attempt;
  private readonly play: HeatLoop;
  private hasOpened = false;
  private isNewBest = false;

  constructor(
    private readonly deps: Dependencies,
    private readonly meet: Meet,
    private readonly exits: Exits,
  ) {
    const { turn } = meet.contest;
    if (turn === null) throw new Error('Every turn has been played.');
    this.turn = turn;
    const game = (this.game = gameById(deps.library.games, turn.heat.rules.id));
    const ghost = meet.contest.ghostAt(turn.heat);
    const attempt = (this.attempt = meet.contest.attemptFor(turn));
    const presenter = deps.present(game, { run: attempt.run, standing: UNAIDED }, (blend) => ({
      ghost: ghost?.whereaboutsAt(attempt.ticks, blend) ?? null,
      isWatched: false,
      isInEvent: true,
      bestScore: 0,
      labelFor: (action) => deps.hints.labelFor(this.bindings, action),
    }));
    this.look = { ...game.look, framing: undefined };
    this.play = new HeatLoop(deps, { game, attempt, ghost, presenter });
  }

  /** The entrant's own, who in a party need not be the playing profile. */
  private get settings(): Settings {
    const { records } = this.deps;
    return { ...records.settings, ...records.settingsOf(this.turn.entrant.profile) };
  }

  private get bindings(): Bindings {
    return bindingsFor(this.game, this.settings, this.meet);
  }

  open(): void {
    const { frame, audio } = this.deps;
    const { look, meet } = this;
    audio.hush();
    frame.backdrop.showSideArt(look);
    frame.showField(look, () => underHeatBar(frame.visibleStage));
    frame.screen.show(() => this.compose());
    frame.cursor = look.cursor ?? 'default';
    this.play.show();
    // Every way back to it began in the pause menu.
    if (this.hasOpened) this.showPauseMenu();
    else this.resume(meet.kind === 'event' && meet.isRetry ? 'again' : 'first');
    this.hasOpened = true;
  }

  pause(): void {
    if (this.deps.dialogs.isOpen) return;
    if (this.attempt.isOver) return this.finish();
    this.keep();
    this.showPauseMenu();
    this.deps.audio.play({ effect: SHELL_SOUNDS.pause });
  }

  private resume(count: keyof typeof COUNT_IN_SECONDS): void {
    const { loop, dialogs, devices, frame } = this.deps;
    const { settings, bindings, attempt, meet, play } = this;
    const controls = new RunControls(
      { ...this.deps, preferences: { bindingsOf: () => bindings }, records: { settings } },
      this.game,
    );
    meet.contest.assisted ||= settings.speedPercent < 100;
    dialogs.closeAll();
    devices.mouse.rest();
    frame.screen.refresh();
    play.countIn(COUNT_IN_SECONDS[count]);
    loop.start({
      speed: settings.speedPercent / 100,
      keepsScreenAwake: true,
      tick: () => {
        if (meet.kind === 'event' && controls.isRewinding) return this.retry();
        const wasOver = attempt.isOver;
        const leaves = play.tick(controls);
        devices.endTick();
        if (attempt.isOver && !wasOver) this.keep();
        if (play.isDone || leaves) this.pause();
      },
      draw: (blend) => play.draw(blend),
    });
  }

  private keep(): void {
    const { logbooks } = this.deps;
    const { meet, attempt, turn } = this;
    if (meet.kind === 'firstTry') logbooks.keepDay(meet.card, meet.date, meet.contest);
    if (attempt.isOver) this.isNewBest = logbooks.keepIfBest(turn.entrant, attempt, meet.contest.assisted);
  }

  private finish(): void {
    this.exits.finish({ meet: this.meet, isNewBest: this.isNewBest });
  }

  private giveUp(): void {
    this.attempt.step({ ...this.game.rules.idleInput, endRun: true });
    this.keep();
    this.finish();
  }

  private retry(): void {
    this.exits.retry({ kind: 'event', isRetry: true, contest: this.meet.contest.again() });
  }

  private showPauseMenu(): void {
    const { loop, audio, dialogs } = this.deps;
    const { exits, game, meet, turn } = this;
    loop.stop();
    audio.hush();
    dialogs.openMenu({
      title: 'Paused',
      accent: game.look.accent,
      actions: [
        ['Resume', () => this.resume('again')],
        meet.kind === 'event' ? ['Retry', () => this.retry()] : ['End Event', () => this.giveUp()],
        ['Settings', () => exits.settings(game)],
        ['How to Play', () => exits.howToPlay({ game, mode: turn.heat.event.mode })],
        // Pausing has kept a first try already. A party is left from its standings, which ask first.
        meet.kind === 'party'
          ? ['Standings', () => this.finish()]
          : [meet.kind === 'firstTry' ? 'Save and Quit' : 'Quit', () => exits.quit()],
      ],
    });
  }

  private compose(): Scene {
    const { frame, hints } = this.deps;
    const { game, look, meet } = this;
    const { entrant, heat } = this.turn;
    return playScene({
      game: labelOf(game),
      look,
      subtitle: meet.kind === 'party' ? entrant.name : heat.event.name,
      best: null,
      hints: hints.forPlay(this.bindings.inMode(heat.event.mode)),
      seats: null,
      isAssisted: meet.contest.assisted,
      onPause: () => this.pause(),
      window: underHeatBar(frame.visibleStage),
      field: frame.fieldOnStage,
    });
  }
}

import type { Recorder } from '../../model/replay/Recorder';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import { playScene } from '../../view/screens/playScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { cabinetOf } from '../GameDefinition';
import { Controls } from '../input/Controls';
import { LivePlay, type TickResult } from '../LivePlay';
import type { Playback } from '../Playback';
import type { FinishedRun } from '../Runs';
import type { Shell } from '../Shell';
import { scoreRowOf } from './scoreRowOf';
import type { Screen } from './Screen';

export type Opening = 'running' | 'paused';

interface Exits {
  finish(finished: FinishedRun): void;
  restart(): void;
  settings(): void;
  howToPlay(): void;
  quit(): void;
}

/** The Game screen: starts, pauses and ends a player's run. */
export class PlayScreen implements Screen {
  readonly name = 'game';
  private readonly play: LivePlay;

  constructor(
    private readonly shell: Shell,
    private readonly playback: Playback<Recorder>,
    private readonly opening: Opening,
    private readonly exits: Exits,
  ) {
    this.play = new LivePlay(shell, playback);
  }

  open(): void {
    const { frame } = this.shell;
    const { look } = this.playback.game;
    frame.backdrop.showSideArt(look);
    frame.showField(look);
    frame.screen.show(() => this.compose());
    frame.cursor = look.cursor ?? 'default';
    this.play.draw(1);
    if (this.opening === 'paused') this.showPauseMenu();
    else this.resume();
  }

  /** There is nothing to pause in a run that has ended, so its score is stored without waiting any longer. */
  pause(): void {
    const { shell, playback } = this;
    if (shell.dialogs.isOpen) return;
    this.play.halt();
    if (playback.run.isOver) {
      this.finish();
      return;
    }
    shell.runs.save(playback.source);
    this.showPauseMenu();
    shell.audio.play({ effect: SHELL_SOUNDS.pause });
  }

  private showPauseMenu(): void {
    const { shell, exits, playback } = this;
    shell.loop.stop();
    shell.audio.hush();
    shell.dialogs.openMenu({
      title: 'Paused',
      accent: playback.game.look.accent,
      actions: [
        ['Resume', () => this.resume()],
        ['Restart', () => exits.restart()],
        ['Settings', () => exits.settings()],
        ['How to Play', () => exits.howToPlay()],
        ['End Run', () => this.endRun()],
        // Pausing has saved already.
        [playback.run.setup.ranked ? 'Save and Quit' : 'Quit', () => exits.quit()],
      ],
    });
  }

  private resume(): void {
    const { loop, dialogs, devices, frame, preferences, records } = this.shell;
    const { holdToFire, speedPercent } = records.settings;
    const pointer = {
      position: () => devices.mouse.position && frame.pointerToField(devices.mouse.position),
      rest: () => devices.mouse.rest(),
    };
    const controls = new Controls(
      devices.board,
      preferences.bindingsOf(this.playback.game),
      pointer,
      holdToFire,
    );

    dialogs.closeAll();
    // The mouse was only pressing a button, so where it lies says nothing about where to go.
    devices.mouse.rest();
    loop.start({
      speed: speedPercent / 100,
      tick: () => {
        const result = this.play.tick(controls);
        devices.board.endTick();
        this.actOn(result);
      },
      draw: (blend) => this.play.draw(blend),
    });
  }

  private actOn(result: TickResult): void {
    if (result === 'finished') this.finish();
    if (result === 'leaves') {
      this.shell.runs.save(this.playback.source);
      this.exits.quit();
    }
  }

  private endRun(): void {
    this.playback.source.step({ ...this.playback.game.rules.idleInput, endRun: true });
    this.finish();
  }

  private finish(): void {
    this.exits.finish(this.shell.runs.finish(this.playback.source));
  }

  private compose(): Scene {
    const { frame, records, hints, preferences } = this.shell;
    const { game, table, subtitle } = this.playback;
    const [best] = records.book.entriesOf(table);
    return playScene({
      game: cabinetOf(game),
      framesItself: game.look.framing !== undefined,
      subtitle,
      best: best === undefined ? null : scoreRowOf(game, best),
      hints: hints.forPlay(preferences.bindingsOf(game)),
      window: frame.visibleStage,
      field: frame.fieldOnStage,
    });
  }
}

import { secondsToTicks } from '../../model/core/time';
import type { BaseInput } from '../../model/core/World';
import { tableOf, type Placing } from '../../model/records/ScoreBook';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import { playScene } from '../../view/screens/playScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { cabinetOf } from '../GameDefinition';
import { Controls } from '../input/Controls';
import { OverlayHost } from '../OverlayHost';
import type { Playback } from '../Playback';
import type { Shell } from '../Shell';
import { scoreRowOf } from './scoreRowOf';
import type { Screen } from './Screen';

const AUTOSAVE_TICKS = secondsToTicks(10);

interface Exits {
  finish(placing: Placing | null): void;
  restart(): void;
  settings(): void;
  howToPlay(): void;
  quit(): void;
}

/** The Game screen: feeds the player's input to a run, and pauses, saves and ends it. */
export class PlayScreen implements Screen {
  readonly name = 'game';
  private readonly overlay: OverlayHost;
  private placing: Placing | null = null;

  constructor(
    private readonly shell: Shell,
    private readonly playback: Playback,
    private readonly opening: 'running' | 'paused',
    private readonly exits: Exits,
  ) {
    this.overlay = new OverlayHost(shell.frame.overlay);
  }

  open(): void {
    const { frame } = this.shell;
    const { look } = this.playback.game;
    frame.backdrop.show(look, 'full');
    frame.showField(look);
    frame.screen.show(() => this.compose());
    frame.cursor = look.cursor ?? 'default';
    this.draw(1);
    if (this.opening === 'paused') this.showPauseMenu();
    else this.resume();
  }

  pause(): void {
    const { shell, playback } = this;
    if (shell.dialogs.isOpen || playback.run.isOver) return;
    shell.runs.save(playback.run);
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
    const { game, run } = this.playback;
    const pointer = {
      position: () => devices.mouse.position && frame.pointerToField(devices.mouse.position),
      rest: () => devices.mouse.rest(),
    };
    const controls = new Controls(
      devices.board,
      preferences.bindingsOf(game),
      pointer,
      records.settings.holdToFire,
    );

    dialogs.closeAll();
    // The mouse was only pressing a button, so where it lies says nothing about where to go.
    devices.mouse.rest();
    loop.start({
      tick: () => {
        this.step({ ...game.readInput(controls, run.world), ...this.overlay.takeIntent() });
        devices.board.endTick();
        if (this.playback.hasPlayedOut) this.exits.finish(this.placing);
      },
      draw: (blend) => this.draw(blend),
    });
  }

  private step(input: BaseInput): void {
    const { audio, runs } = this.shell;
    const { run, game } = this.playback;
    const { soundtrack } = game.look;
    const wasOver = run.isOver;

    const events = this.playback.step(input);
    for (const event of events) soundtrack.cuesFor(event).forEach((cue) => audio.play(cue));
    audio.setAmbience(run.isOver ? { music: null, loops: [] } : soundtrack.ambienceOf(run.world));

    if (run.isOver && !wasOver) this.placing = runs.finish(run);
    else if (run.ticks % AUTOSAVE_TICKS === 0) runs.save(run);

    if (events.some((event) => game.leavesOn?.(event))) {
      this.pause();
      this.exits.quit();
    }
  }

  private endRun(): void {
    this.step({ ...this.playback.game.rules.idleInput, endRun: true });
    this.exits.finish(this.placing);
  }

  private draw(blend: number): void {
    const { playback } = this;
    playback.draw(blend);
    this.overlay.update(playback.overlay());
    this.shell.frame.panel.scoreText = playback.game.rules.formatScore(playback.run.world.score);
  }

  private compose(): Scene {
    const { frame, records, hints, preferences } = this.shell;
    const { game, run, subtitle } = this.playback;
    const [best] = records.book.entriesOf(tableOf(run));
    return playScene({
      game: cabinetOf(game),
      subtitle,
      best: best === undefined ? null : scoreRowOf(game, best),
      hints: hints.forPlay(preferences.bindingsOf(game)),
      window: frame.visibleStage,
      field: frame.fieldOnStage,
    });
  }
}

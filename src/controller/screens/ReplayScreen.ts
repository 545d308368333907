import { messageOf } from '../../model/core/messageOf';
import { secondsToTicks, TICKS_PER_SECOND } from '../../model/core/time';
import type { DesktopBridge } from '../../model/records/bridge';
import { REPLAY_EXTENSION } from '../../model/records/replayFile';
import { checkInputs } from '../../model/replay/checkInputs';
import { Ghost } from '../../model/replay/Ghost';
import type { ReplayPlayer } from '../../model/replay/ReplayPlayer';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import type { GameFrame } from '../../view/GameFrame';
import type { Action } from '../../view/screens/parts';
import { REPLAY_BOX, replayScene } from '../../view/screens/replayScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { labelOf, type GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import { subtitleOf } from '../run/describe';
import { OverlayHost } from '../run/OverlayHost';
import type { Present, RunPresenter } from '../run/RunPresenter';
import type { OpenedReplay, OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import type { GameLoop } from '../services/GameLoop';
import type { Notices } from '../services/Notices';
import type { Screen } from './Screen';

const SPEEDS = [0.5, 1, 2, 4, 8];

/** Faster than this, sound would only be noise. */
const FASTEST_HEARD = 2;

const OUTRO_TICKS = secondsToTicks(2);

interface Dependencies {
  readonly frame: GameFrame;
  readonly loop: GameLoop;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly notices: Notices;
  readonly starter: RunStarter;
  readonly present: Present;
  readonly desktop: Pick<DesktopBridge, 'exportReplay'>;
}

interface Exits {
  readonly takeOver: (run: OpenedRun) => void;
  readonly race: (run: OpenedRun) => void;
  readonly back: () => void;
}

/** Watches a replay: pause, speed, seek, take over and export. */
export class ReplayScreen implements Screen {
  readonly name = 'replay';
  private readonly game: GameDefinition;
  private readonly player: ReplayPlayer;
  private readonly presenter: RunPresenter;
  private readonly overlay: OverlayHost;
  private state: 'playing' | 'paused' = 'paused';
  private speed = 1;
  private shownSecond = 0;

  constructor(
    private readonly deps: Dependencies,
    { game, player }: OpenedReplay,
    private readonly exits: Exits,
  ) {
    this.game = game;
    this.player = player;
    this.presenter = deps.present(game, player);
    this.overlay = new OverlayHost(deps.frame.overlay, 'inert');
  }

  private get isAtEnd(): boolean {
    return this.player.tick === this.player.endTick;
  }

  open(): void {
    const { frame } = this.deps;
    const { look } = this.game;
    frame.backdrop.showWall(look);
    frame.showField(look, REPLAY_BOX);
    frame.screen.show(() => this.compose());
    this.play(1);
    this.draw(1);
  }

  back(): void {
    this.exits.back();
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.stop();
  }

  private play(speed: number): void {
    const { loop, audio, frame } = this.deps;
    const { presenter, player } = this;
    let ticksAtEnd = 0;
    this.state = 'playing';
    this.speed = speed;
    audio.hush();
    loop.start({
      speed,
      keepsScreenAwake: true,
      tick: () =>
        this.orGiveUp(() => {
          const events = player.step();
          presenter.show(events);
          if (speed <= FASTEST_HEARD) presenter.sound(events);
          if (this.isAtEnd && ++ticksAtEnd >= OUTRO_TICKS) this.stop();
        }),
      draw: (blend) => this.orGiveUp(() => this.draw(this.isAtEnd ? 1 : blend)),
    });
    frame.screen.refresh();
  }

  private stop(): void {
    this.state = 'paused';
    this.deps.loop.stop();
    this.deps.audio.hush();
    this.deps.frame.screen.refresh();
  }

  private togglePause(): void {
    if (this.state === 'playing') {
      this.stop();
      return;
    }
    if (this.isAtEnd) this.seek(0);
    this.play(this.speed);
  }

  private chooseSpeed(speed: number): void {
    this.speed = speed;
    if (this.state === 'playing') this.play(speed);
    else this.deps.frame.screen.refresh();
  }

  private seek(second: number): void {
    this.deps.audio.hush();
    this.orGiveUp(() => {
      this.player.seek(secondsToTicks(second));
      this.draw(1);
    });
  }

  private draw(blend: number): void {
    this.presenter.drawInFull(blend, this.overlay);

    const second = this.isAtEnd
      ? secondOf(this.player.endTick)
      : Math.floor(this.player.tick / TICKS_PER_SECOND);
    if (second === this.shownSecond) return;
    this.shownSecond = second;
    this.deps.frame.screen.refresh();
  }

  /** A replay comes from outside, and its snapshots are unpacked only as they are reached. */
  private orGiveUp(work: () => void): void {
    try {
      work();
    } catch (error) {
      const text = `The replay cannot go on, as it is damaged. ${messageOf(error)}`;
      this.deps.notices.post({ subject: 'file', tone: 'problem', text });
      this.exits.back();
    }
  }

  private takeOver(): void {
    this.stop();
    const opened = { game: this.game, recorder: this.player.takeOver(), startsPaused: true };
    this.deps.starter.begin(opened, this.exits.takeOver);
  }

  private race(): void {
    const { game, player } = this;
    this.stop();
    this.orGiveUp(() => {
      checkInputs(game.rules, player.replay);
      this.deps.starter.race(game, player.replay, this.exits.race);
    });
  }

  private async exportReplay(): Promise<void> {
    const { desktop, notices } = this.deps;
    const { replay } = this.player;
    const { rules } = this.game;
    const parts = [rules.title, replay.name, rules.formatScore(replay.result.score)].filter(
      (part) => part !== '',
    );
    this.stop();
    if (await desktop.exportReplay(parts.join(' - ') + REPLAY_EXTENSION, replay)) {
      notices.post({ subject: 'export', tone: 'news', text: 'The replay has been exported.' });
    }
  }

  private compose(): Scene {
    const { game, player } = this;
    const { name, result } = player.replay;
    const takeOver: Action[] = player.run.isOver ? [] : [['Take Over', () => this.takeOver()]];
    const race: Action[] = Ghost.canRace(game.rules, player.replay) ? [['Race', () => this.race()]] : [];
    return replayScene({
      game: labelOf(game),
      subtitle: subtitleOf(game, player),
      player: name,
      finalScore: game.rules.formatScore(result.score),
      isFaithful: player.isFaithful,
      isPaused: this.state === 'paused',
      second: this.shownSecond,
      lastSecond: secondOf(player.endTick),
      milestones: player.replay.milestones,
      speeds: SPEEDS,
      speed: this.speed,
      hints: this.deps.hints.forMenu('Select', 'Back'),
      actions: [
        ...race,
        ...takeOver,
        ['Export', () => void this.exportReplay()],
        ['Back', () => this.back()],
      ],
      onTogglePause: () => this.togglePause(),
      onSpeed: (speed) => this.chooseSpeed(speed),
      onSeek: (second) => this.seek(second),
    });
  }
}

function secondOf(tick: number): number {
  return Math.ceil(tick / TICKS_PER_SECOND);
}

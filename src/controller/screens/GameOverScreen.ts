import { limitName } from '../../model/records/names';
import type { Placing } from '../../model/records/ScoreBook';
import { TABLE_LENGTH } from '../../model/records/Scores';
import { SHELL_MUSIC, SHELL_SOUNDS } from '../../view/audio/shellSounds';
import { gameOverScene } from '../../view/screens/gameOverScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { cabinetOf } from '../GameDefinition';
import type { Press } from '../input/PressListener';
import type { Playback } from '../Playback';
import type { Shell } from '../Shell';
import { scoreRowOf } from './scoreRowOf';
import type { Screen } from './Screen';

/** How long the fire key is ignored, so that a last volley does not skip the final score. */
const FIRE_GUARD_MS = 1200;

interface Exits {
  playAgain(): void;
  watchReplay(): void;
  mainMenu(): void;
  /** Only for a run that was started from a screen that wants the player back. */
  readonly back: (() => void) | undefined;
}

export class GameOverScreen implements Screen {
  readonly name = 'game-over';
  /** What stands in the name field; null when there is none. */
  private typedName: string | null;
  private guardEnds = 0;

  constructor(
    private readonly shell: Shell,
    private readonly playback: Playback,
    private readonly placing: Placing | null,
    private readonly exits: Exits,
  ) {
    const asksName = placing !== null && playback.game.asksNameFirst !== true;
    this.typedName = asksName ? shell.records.book.lastName : null;
  }

  open(): void {
    const { frame, audio } = this.shell;
    const { game, run } = this.playback;
    const music = run.world.outcome === 'won' ? 'won' : this.placing === null ? 'lost' : 'topTen';
    this.guardEnds = performance.now() + FIRE_GUARD_MS;
    audio.setAmbience({ music: SHELL_MUSIC[music], loops: [] });
    frame.backdrop.showWall(game.look);
    frame.screen.show(() => this.compose());
  }

  capture({ code }: Press): boolean {
    const fireCodes = this.shell.preferences.bindingsOf(this.playback.game).codesOf('fire');
    return performance.now() < this.guardEnds && fireCodes.includes(code);
  }

  back(): void {
    if (this.typedName !== null) this.confirmName();
    else if (this.exits.back === undefined) this.exits.mainMenu();
    else this.exits.back();
  }

  /** A button may open right under a pointer that is still clicking away. */
  private unlessStillFiring(leave: () => void): void {
    const now = performance.now();
    if (now >= this.guardEnds || now - this.shell.devices.mouse.lastPressedAt > FIRE_GUARD_MS) leave();
  }

  /** Each letter is stored as it is typed, so that closing the window loses nothing. */
  private editName(typed: string): void {
    const { shell, placing } = this;
    const name = limitName(typed);
    this.typedName = name;
    // Someone who is typing has let go of the trigger, and their name may have a space in it.
    this.guardEnds = 0;
    if (placing !== null) shell.records.changeScores((book) => book.rename(placing, name));
    shell.audio.play({ effect: SHELL_SOUNDS.type });
    shell.frame.screen.refresh();
  }

  private reopenName(): void {
    this.typedName = this.shell.records.book.lastName;
    this.shell.frame.screen.show(() => this.compose());
  }

  private confirmName(): void {
    this.typedName = null;
    this.shell.audio.play({ effect: SHELL_SOUNDS.confirm });
    this.shell.frame.screen.refresh();
  }

  private verdict(): string {
    if (!this.playback.run.setup.ranked) return 'Practice is not ranked';
    if (this.playback.run.world.score <= 0) return 'No points this time';
    if (this.placing === null) return 'Outside the top ten this time';
    const { rank, table } = this.placing;
    if (table.assisted === true) return `Rank ${rank} of the assisted runs`;
    return rank === 1 ? 'A new best score!' : `Rank ${rank} of the top ten`;
  }

  private compose(): Scene {
    const { shell, exits, typedName, placing } = this;
    const { game, run, table, subtitle } = this.playback;
    const places = game.endTableLength ?? TABLE_LENGTH;
    const entries = shell.records.book.entriesOf(table).slice(0, places);
    const watch = ['Watch Replay', () => this.unlessStillFiring(() => exits.watchReplay())] as const;
    const onEdit = (typed: string): void => this.editName(typed);

    return gameOverScene({
      game: cabinetOf(game),
      subtitle,
      won: run.world.outcome === 'won',
      score: game.rules.formatScore(run.world.score),
      summary: run.world.summary,
      verdict: this.verdict(),
      rows: entries.map((entry) => ({ ...scoreRowOf(game, entry), marked: entry.id === placing?.entryId })),
      places,
      nameEntry:
        typedName === null ? null : { value: typedName, onEdit, onConfirm: () => this.confirmName() },
      signature:
        placing === null
          ? null
          : {
              name: shell.records.book.lastName,
              onChange: () => this.unlessStillFiring(() => this.reopenName()),
            },
      hints: typedName === null ? shell.hints.forMenu('Select', 'Back') : shell.hints.forNameEntry(),
      actions: [
        ['Play Again', () => this.unlessStillFiring(() => exits.playAgain())],
        ['Main Menu', () => this.unlessStillFiring(() => exits.mainMenu())],
        // Taking over from a replay starts a ranked run, which practice must not lead to.
        ...(run.setup.ranked ? [watch] : []),
        ...(exits.back === undefined ? [] : [['Back', exits.back] as const]),
      ],
    });
  }
}

import { bigAdventureOf } from '../../model/core/modes';
import type { NonEmpty } from '../../model/core/NonEmpty';
import { pairOf } from '../../model/core/seats';
import {
  fastestTableOf,
  isForTwo,
  isPractice,
  seatNamesOf,
  tableOf,
  verdictOf,
} from '../../model/records/earnings';
import type { Replay } from '../../model/records/Replay';
import { TABLE_LENGTH } from '../../model/records/Scores';
import { Ghost } from '../../model/replay/Ghost';
import { ReplayPlayer } from '../../model/replay/ReplayPlayer';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_MUSIC } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { adventureAction, gameOverScene } from '../../view/screens/gameOverScene';
import type { Action, FooterAction } from '../../view/screens/parts';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { asksNameFirst, labelOf } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { Mouse } from '../input/Mouse';
import type { Press } from '../input/PressListener';
import { subtitleOf } from '../run/describe';
import type { FinishedRun, OpenedReplay, OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import { goalSubject } from '../run/Scorekeeper';
import type { Notices } from '../services/Notices';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';
import { fastestRowOf, scoreRowOf } from './scoreRowOf';
import { ScoreSigner } from './ScoreSigner';
import type { Screen } from './Screen';
import type { ScreenStack } from './ScreenStack';
import type { SeedRequest } from './SeedScreen';
import type { GameAndMode } from './transitions';

/** How long the fire key is ignored, so that a last volley does not skip the final score. */
const FIRE_GUARD_MS = 1200;

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly notices: Pick<Notices, 'withdraw'>;
  readonly records: Records;
  readonly preferences: Preferences;
  readonly starter: RunStarter;
  readonly mouse: Pick<Mouse, 'lastPressedAt'>;
  readonly screens: Pick<ScreenStack, 'canGoBack'>;
}

interface Exits {
  readonly playAgain: (run: OpenedRun) => void;
  readonly watch: (replay: OpenedReplay) => void;
  readonly typeSeed: (request: SeedRequest) => void;
  readonly tryAdventure: (chosen: GameAndMode) => void;
  readonly mainMenu: () => void;
  readonly back: () => void;
}

export class GameOverScreen implements Screen {
  readonly name = 'game-over';
  private readonly signer: ScoreSigner;
  private guardEnds = 0;
  /** In place of the run's breakdown, if it has one. */
  private showsScores = false;

  constructor(
    private readonly deps: Dependencies,
    private readonly finished: FinishedRun,
    private readonly exits: Exits,
  ) {
    const { game, placing, played } = finished;
    const asksName = placing !== null && !asksNameFirst(game, played.run.setup.mode) && !isForTwo(played.run);
    this.signer = new ScoreSigner(deps, placing);
    if (asksName) this.signer.begin();
  }

  open(): void {
    // It lists the goals itself, and their cards would cover its heading.
    for (const id of this.finished.played.standing.goalsMet) this.deps.notices.withdraw(goalSubject(id));
    const { frame, audio } = this.deps;
    const { game, played, placing } = this.finished;
    const music = played.run.world.outcome === 'won' ? 'won' : placing === null ? 'lost' : 'topTen';
    this.guardEnds = performance.now() + FIRE_GUARD_MS;
    audio.setAmbience({ music: SHELL_MUSIC[music], loops: [] });
    frame.backdrop.showWall(game.look);
    frame.screen.show(() => this.compose());
  }

  capture({ code }: Press): boolean {
    const fireCodes = this.deps.preferences.bindingsOf(this.finished.game).codesOf('fire');
    // Two have more triggers between them than any one set of bindings names.
    const isTrigger = fireCodes.includes(code) || (isForTwo(this.finished.played.run) && code !== 'Escape');
    return performance.now() < this.guardEnds && isTrigger;
  }

  back(): void {
    if (this.signer.typedName !== null) this.confirmName();
    else this.exits.back();
  }

  /** A button may open right under a pointer that is still clicking away. */
  private unlessStillFiring(leave: () => void): void {
    const now = performance.now();
    if (now >= this.guardEnds || now - this.deps.mouse.lastPressedAt > FIRE_GUARD_MS) leave();
  }

  private editName(typed: string): void {
    // Someone who is typing has let go of the trigger, and their name may have a space in it.
    this.guardEnds = 0;
    this.signer.edit(typed);
    this.deps.frame.screen.refresh();
  }

  private turnTo(showsScores: boolean): void {
    this.showsScores = showsScores;
    this.deps.frame.screen.refresh();
  }

  private reopenName(): void {
    this.signer.begin();
    this.deps.frame.screen.show(() => this.compose());
  }

  private confirmName(): void {
    this.signer.confirm();
    this.deps.frame.screen.refresh();
  }

  private get signedReplay(): Replay {
    const { played, replay } = this.finished;
    const name = isForTwo(played.run)
      ? seatNamesOf(played.standing).join(' & ')
      : this.deps.records.book.lastName;
    return { ...replay, name };
  }

  private watch(): void {
    const { game } = this.finished;
    this.exits.watch({ game, player: new ReplayPlayer(game.rules, this.signedReplay) });
  }

  private playSeed(seed: number): void {
    const { game, played } = this.finished;
    const { setup } = played.run;
    this.deps.starter.again(
      game,
      { ...setup, seed, options: { ...setup.options, isSeedChosen: true } },
      this.exits.playAgain,
    );
  }

  /** Against the ghost of the best run that is known on it. */
  private playSameSeed(): void {
    const { game, played, replay, rival } = this.finished;
    const { starter } = this.deps;
    if (rival !== undefined && rival.score >= replay.result.score)
      starter.raceOn(game, played.run.setup, rival, this.exits.playAgain);
    else if (Ghost.canRace(game.rules, replay)) starter.race(game, this.signedReplay, this.exits.playAgain);
    else this.playSeed(played.run.setup.seed);
  }

  private typeSeed(): void {
    const { game, played } = this.finished;
    this.exits.typeSeed({
      game,
      title: subtitleOf(game, played),
      seed: played.run.setup.seed,
      play: (seed) => this.playSeed(seed),
    });
  }

  private actions(): NonEmpty<FooterAction> {
    const { starter, screens } = this.deps;
    const { game, played, rival } = this.finished;
    const { exits } = this;
    const guarded = (label: string, leave: () => void): Action => [
      label,
      () => this.unlessStillFiring(leave),
    ];
    const { setup, world } = played.run;
    const level = game.rules.checkpointOf?.(world) ?? setup.level;
    return [
      guarded('Play Again', () =>
        rival
          ? starter.raceOn(game, setup, rival, exits.playAgain)
          : starter.again(game, { ...setup, level }, exits.playAgain),
      ),
      guarded('Main Menu', () => exits.mainMenu()),
      // Taking over from a replay starts a ranked run, which practice must not lead to.
      ...(isPractice(played.run)
        ? []
        : [guarded('Watch Replay', () => this.watch()), guarded('Same Seed', () => this.playSameSeed())]),
      ...(screens.canGoBack ? [['Back', () => exits.back()] as const] : this.invitation()),
    ];
  }

  /** From a game's other modes to its big adventure. */
  private invitation(): FooterAction[] {
    const { game, played } = this.finished;
    const adventure = bigAdventureOf(game.rules);
    if (adventure === undefined || adventure.id === played.run.setup.mode) return [];
    const leave = (): void => this.exits.tryAdventure({ game, mode: adventure.id });
    return [adventureAction(adventure, () => this.unlessStillFiring(leave))];
  }

  private compose(): Scene {
    const { records, hints } = this.deps;
    const { game, played, placing, rival, replay } = this.finished;
    const { world } = played.run;
    const { seats } = world.summary;
    const { typedName } = this.signer;
    const places = game.endTableLength ?? TABLE_LENGTH;
    const entries = records.book.entriesOf(tableOf(played)).slice(0, places);
    const fastest = fastestTableOf(played);
    const onEdit = (typed: string): void => this.editName(typed);

    return gameOverScene({
      game: labelOf(game),
      subtitle: subtitleOf(game, played),
      won: world.outcome === 'won',
      score: game.rules.formatScore(world.score),
      summary: world.summary,
      seed: { value: played.run.setup.seed, onChange: () => this.unlessStillFiring(() => this.typeSeed()) },
      ghost: rival === undefined ? null : { name: rival.name, score: game.rules.formatScore(rival.score) },
      seats:
        seats === undefined
          ? null
          : pairOf((seat) => ({
              ...seats[seat],
              name: seatNamesOf(played.standing)[seat],
              score: game.rules.formatScore(seats[seat].score),
            })),
      verdict: verdictOf(played, placing),
      goals: game.rules.goals
        .filter(({ id }) => played.standing.goalsMet.includes(id))
        .map(({ title }) => title),
      rows: entries.map((entry) => ({ ...scoreRowOf(game, entry), marked: entry.id === placing?.entryId })),
      fastest:
        fastest === null
          ? undefined
          : records.book
              .entriesOf(fastest)
              .slice(0, places)
              .map((entry) => ({ ...fastestRowOf(game, entry), marked: entry.replay === replay.id })),
      places,
      tabs: { showsScores: this.showsScores, onChange: (showsScores) => this.turnTo(showsScores) },
      nameEntry:
        typedName === null ? null : { value: typedName, onEdit, onConfirm: () => this.confirmName() },
      signature:
        placing === null
          ? null
          : {
              name: records.book.lastName,
              onChange: () => this.unlessStillFiring(() => this.reopenName()),
            },
      hints: typedName === null ? hints.forMenu('Select', 'Back') : hints.forNameEntry(),
      actions: this.actions(),
    });
  }
}

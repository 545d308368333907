import { MAX_SEED, readSeed } from '../../model/core/Random';
import type { GameFrame } from '../../view/GameFrame';
import { seedScene } from '../../view/screens/seedScene';
import { labelOf, type GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { Screen } from './Screen';

export interface SeedRequest {
  readonly game: GameDefinition;
  /** The mode or the event that will be played. */
  readonly title: string;
  /** What the field starts with. */
  readonly seed: number | null;
  readonly play: (seed: number) => void;
}

interface Dependencies {
  readonly frame: GameFrame;
  readonly hints: Hints;
}

/** Takes a seed, so that two people can play the same game. */
export class SeedScreen implements Screen {
  readonly name = 'seed';
  private typed: string;
  private problem: string | null = null;

  constructor(
    private readonly deps: Dependencies,
    private readonly request: SeedRequest,
    readonly back: () => void,
  ) {
    this.typed = String(request.seed ?? '');
  }

  open(): void {
    const { frame, hints } = this.deps;
    const { game, title } = this.request;
    frame.screen.show(() =>
      seedScene({
        game: labelOf(game),
        title,
        entry: {
          value: this.typed,
          onEdit: (typed) => this.show(typed, null),
          onConfirm: () => this.confirm(),
        },
        problem: this.problem,
        hints: hints.forMenu('Play', 'Back').slice(1, 3),
        actions: [
          ['Play', () => this.confirm()],
          ['Back', () => this.back()],
        ],
      }),
    );
  }

  private show(typed: string, problem: string | null): void {
    this.typed = typed;
    this.problem = problem;
    this.deps.frame.screen.refresh();
  }

  private confirm(): void {
    const seed = readSeed(this.typed);
    if (seed === null) return this.show(this.typed, `A seed is a whole number from 0 to ${MAX_SEED}.`);
    this.back();
    this.request.play(seed);
  }
}

import { shadow } from '../../../model/ninja/shipped';
import type { Standing } from '../../../model/ninja/standings';
import { ninjaLook } from '../../../view/ninja/look';
import { chaptersScene } from '../../../view/ninja/screens/chaptersScene';
import type { LobbyExits } from '../../GameDefinition';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';
import { refuseUnreached } from './refuseUnreached';

/** Shadow's checkpoints and practice: any chapter or level that has been reached. */
export class ChaptersScreen implements Screen {
  readonly name = 'chapters';

  constructor(
    private readonly context: ScreenContext,
    private readonly exits: LobbyExits,
    readonly back: () => void,
  ) {}

  open(): void {
    const { context } = this;
    context.frame.backdrop.showWall(ninjaLook);
    context.frame.screen.show(() =>
      chaptersScene({
        cards: shadow.standings(context.records.progressOf('ninja').bests).map((standing) => ({
          number: standing.number,
          standing,
          level: shadow.levelAt(standing.number),
          onPress: () => this.practise(standing),
        })),
        startFrom: (standing) => this.startFrom(standing),
        actions: [['Back', this.back]],
        hints: context.hints.forMenu('Select', 'Back'),
      }),
    );
  }

  private startFrom({ number, reached }: Standing): void {
    if (reached) this.exits.play({ mode: 'shadow', level: shadow.runFrom(number), ranked: true });
    else refuseUnreached(this.context, number);
  }

  private practise({ number, reached }: Standing): void {
    if (reached) this.exits.play({ mode: 'shadow', level: shadow.practiceOf(number), ranked: false }, this);
    else refuseUnreached(this.context, number);
  }
}

import type { LevelData } from '../../../model/core/GameRules';
import { galagaBilling } from '../../../model/galaga/billing';
import { BOSS_RUSH, practiceLevel } from '../../../model/galaga/voyage/Departure';
import { isRushOpen, reachedIn } from '../../../model/galaga/voyage/reached';
import { practiceScene } from '../../../view/galaga/voyage/practiceScene';
import type { LobbyExits } from '../../GameDefinition';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';

/** Starts a Voyage from any sector or mothership that has been reached, or the boss rush. */
export class PracticeScreen implements Screen {
  readonly name = 'voyage-practice';

  constructor(
    private readonly context: ScreenContext,
    private readonly exits: LobbyExits,
    readonly back: () => void,
  ) {}

  open(): void {
    const { frame, records, hints } = this.context;
    const { bests } = records.progressOf(galagaBilling.id);
    const play = (level: LevelData, ranked: boolean): void =>
      this.exits.play({ mode: 'voyage', level, ranked });
    frame.screen.show(() =>
      practiceScene({
        sectors: reachedIn(bests),
        hints: hints.forMenu('Start', 'Back'),
        practise: (sector, atMothership) => play(practiceLevel(sector, atMothership), false),
        rush: isRushOpen(bests) ? () => play(BOSS_RUSH, true) : null,
        back: this.back,
      }),
    );
  }
}

import type { Standing } from '../../../model/ninja/Campaign';
import { campaign } from '../../../model/ninja/shipped';
import { SHELL_SOUNDS } from '../../../view/audio/shellSounds';
import { ninjaLook } from '../../../view/ninja/look';
import { pickerScene } from '../../../view/ninja/screens/pickerScene';
import type { LobbyExits } from '../../GameDefinition';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';
import { EditorScreen } from './EditorScreen';

const WELCOME =
  'The exam is every level in a row, on three lives. Or practise any level below that you have reached.';

/** Between Play and the campaign: the start, practice of single levels, and the way to the editor. */
export class PickerScreen implements Screen {
  readonly name = 'level-picker';

  constructor(
    private readonly context: ScreenContext,
    private readonly exits: LobbyExits,
  ) {}

  open(): void {
    const { context, exits } = this;
    context.frame.backdrop.showWall(ninjaLook);
    context.frame.screen.show(() =>
      pickerScene({
        start: ['Start the Exam', () => exits.play({ mode: 'campaign', level: null, ranked: true })],
        speech: WELCOME,
        cards: campaign.standings(context.records.progressOf('ninja').bests).map((standing) => ({
          ...standing,
          level: campaign.levelAt(standing.number),
          onPress: () => this.practise(standing),
        })),
        actions: [
          ['Map Editor', () => exits.show(new EditorScreen(context, exits, this))],
          ['Main Menu', () => this.back()],
        ],
        hints: context.hints.forMenu('Select', 'Back'),
      }),
    );
  }

  back(): void {
    this.exits.mainMenu();
  }

  private practise({ number, reached }: Standing): void {
    if (reached)
      return this.exits.play({ mode: 'campaign', level: campaign.practiceOf(number), ranked: false }, this);
    this.context.audio.play({ effect: SHELL_SOUNDS.refuse });
    this.context.notices.post({
      subject: 'practice',
      tone: 'news',
      text: `Win level ${number - 1} to reach this one.`,
    });
  }
}

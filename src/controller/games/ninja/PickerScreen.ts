import { campaign } from '../../../model/ninja/shipped';
import type { Standing } from '../../../model/ninja/standings';
import { MATCH } from '../../../model/ninja/tuning';
import { ninjaLook } from '../../../view/ninja/look';
import { pickerScene, type Picker } from '../../../view/ninja/screens/pickerScene';
import type { LobbyExits } from '../../GameDefinition';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';
import { exitsFromLobby } from '../../workshop/LevelEditor';
import { EditorScreen } from './EditorScreen';
import { refuseUnreached } from './refuseUnreached';

const WELCOME =
  'The exam is every level in a row, on three lives. Or practise any level below that you have reached.';
const WELCOME_FOR_TWO = `Sakura against Yoru: the best of ${MATCH.rounds.campaign.length} rounds, each on a new map. Or pick one map below, for the best of ${MATCH.rounds.practice.length}.`;

type Choices = Omit<Picker, 'hints'>;

/** Between Play and the campaign: the start, single levels, and for one the way to the editor. */
export class PickerScreen implements Screen {
  readonly name = 'level-picker';

  constructor(
    private readonly context: ScreenContext,
    private readonly exits: LobbyExits,
    private readonly seats: 1 | 2,
  ) {}

  open(): void {
    const { context } = this;
    context.frame.backdrop.showWall(ninjaLook);
    context.frame.screen.show(() =>
      pickerScene({
        ...(this.seats === 1 ? this.choicesForOne() : this.choicesForTwo()),
        hints: context.hints.forMenu('Select', 'Back'),
      }),
    );
  }

  back(): void {
    this.exits.mainMenu();
  }

  private choicesForOne(): Choices {
    const { context } = this;
    return {
      start: ['Start the Exam', () => this.playCampaign()],
      speech: WELCOME,
      cards: campaign.standings(context.records.progressOf('ninja').bests).map((standing) => ({
        number: standing.number,
        standing,
        level: campaign.levelAt(standing.number),
        onPress: () => this.practise(standing),
      })),
      actions: [
        ['Map Editor', () => this.edit()],
        ['Main Menu', () => this.back()],
      ],
    };
  }

  private choicesForTwo(): Choices {
    return {
      start: ['Start the Match', () => this.playCampaign()],
      speech: WELCOME_FOR_TWO,
      cards: campaign.standings({}).map(({ number }) => ({
        number,
        standing: null,
        level: campaign.levelAt(number),
        onPress: () => this.exits.play({ mode: 'campaign', level: campaign.matchOn(number), ranked: true }),
      })),
      actions: [['Main Menu', () => this.back()]],
    };
  }

  private edit(): void {
    const { context, exits } = this;
    exits.show(EditorScreen.blank(context, exitsFromLobby(exits, this), true));
  }

  private playCampaign(): void {
    this.exits.play({ mode: 'campaign', level: null, ranked: true });
  }

  private practise({ number, reached }: Standing): void {
    if (reached)
      return this.exits.play({ mode: 'campaign', level: campaign.practiceOf(number), ranked: false }, this);
    refuseUnreached(this.context, number);
  }
}

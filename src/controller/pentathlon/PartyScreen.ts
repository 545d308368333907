import { PARTY_SIZE } from '../../model/pentathlon/tuning';
import type { SeatPlayer } from '../../model/records/StoredRun';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { partyScene } from '../../view/screens/pentathlon/partyScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import type { Hints } from '../input/Hints';
import type { Screen } from '../screens/Screen';
import type { Records } from '../services/Records';
import type { MeetSoFar } from './Meet';
import type { Meets } from './Meets';

const GUESTS: readonly SeatPlayer[] = Array.from({ length: PARTY_SIZE.most - 1 }, (_, index) => ({
  name: `Guest ${index + 1}`,
  profile: null,
}));

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly records: Pick<Records, 'profile' | 'profiles'>;
  readonly meets: Meets;
}

interface Exits {
  readonly play: (meet: MeetSoFar) => void;
  readonly back: () => void;
}

/** Who is to take turns: any of the profiles, and guests. */
export class PartyScreen implements Screen {
  readonly name = 'party';
  private readonly people: readonly SeatPlayer[];
  /** In the order of their first turns. */
  private entrants: readonly SeatPlayer[];

  constructor(
    private readonly deps: Dependencies,
    private readonly exits: Exits,
  ) {
    const { profile, profiles } = deps.records;
    const others = profiles.filter(({ id }) => id !== profile.id);
    this.people = [...[profile, ...others].map(({ id, name }) => ({ name, profile: id })), ...GUESTS];
    this.entrants = this.people.slice(0, PARTY_SIZE.least);
  }

  open(): void {
    this.deps.frame.screen.show(() => this.compose());
  }

  back(): void {
    this.exits.back();
  }

  private toggle(person: SeatPlayer): void {
    const { entrants } = this;
    if (entrants.includes(person)) this.entrants = entrants.filter((each) => each !== person);
    else if (entrants.length < PARTY_SIZE.most) this.entrants = [...entrants, person];
    else this.deps.audio.play({ effect: SHELL_SOUNDS.refuse });
    this.deps.frame.screen.refresh();
  }

  private start(): void {
    const [first, ...rest] = this.entrants;
    if (first === undefined || this.entrants.length < PARTY_SIZE.least)
      this.deps.audio.play({ effect: SHELL_SOUNDS.refuse });
    else this.exits.play({ meet: this.deps.meets.party([first, ...rest]) });
  }

  private compose(): Scene {
    return partyScene({
      people: this.people.map((person) => ({
        name: person.name,
        turn: this.entrants.indexOf(person) + 1,
        onToggle: () => this.toggle(person),
      })),
      actions: [
        ['Start', () => this.start(), { primary: true }],
        ['Back', () => this.back()],
      ],
      hints: this.deps.hints.forMenu('Select', 'Back'),
    });
  }
}

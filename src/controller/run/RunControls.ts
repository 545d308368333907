import type { Run } from '../../model/core/Run';
import { joinInputs, pairOf, type Seat } from '../../model/core/seats';
import type { BaseInput } from '../../model/core/World';
import { isForTwo } from '../../model/records/earnings';
import type { GameFrame } from '../../view/GameFrame';
import type { GameDefinition } from '../GameDefinition';
import { Controls, type FieldPointer } from '../input/Controls';
import type { Devices } from '../input/Devices';
import type { Seats } from '../input/Seats';
import { REWIND_ACTION } from '../input/shellActions';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';

interface Dependencies {
  readonly devices: Devices;
  readonly frame: Pick<GameFrame, 'pointerToField'>;
  readonly preferences: Pick<Preferences, 'bindingsOf'>;
  readonly records: Pick<Records, 'settings'>;
  readonly seats: Seats;
}

/** Reads a tick's input from the devices: all of them for one player, and each seat's own for two. */
export class RunControls {
  private readonly pointer: FieldPointer;

  constructor(
    private readonly deps: Dependencies,
    private readonly game: GameDefinition,
  ) {
    const { mouse } = deps.devices;
    this.pointer = {
      position: () => mouse.position && deps.frame.pointerToField(mouse.position),
      rest: () => mouse.rest(),
    };
  }

  /** Either player can. */
  get isRewinding(): boolean {
    return this.deps.records.settings.rewind && this.everyDevice.held(REWIND_ACTION);
  }

  /** `clicked` is what the game's own buttons have reported. */
  read(run: Run, clicked: Partial<BaseInput> | undefined): BaseInput {
    const { devices, seats } = this.deps;
    const { game } = this;
    if (!isForTwo(run)) return { ...game.readInput(this.everyDevice, run.world, 0), ...clicked };

    const seated = seats.controlsOf(game);
    const inputOf = (seat: Seat): BaseInput => {
      const { pad, bindings, hasMouse, holdToFire } = seated[seat];
      const controls = new Controls(
        devices.buttonsOf(pad),
        bindings,
        hasMouse ? this.pointer : null,
        holdToFire,
      );
      return {
        ...game.readInput(controls, run.world, seat),
        ...(seat === (seats.mouseSeat ?? 0) && clicked),
      };
    };
    return joinInputs(pairOf(inputOf));
  }

  private get everyDevice(): Controls {
    const { devices, preferences, records } = this.deps;
    return new Controls(
      devices.buttons,
      preferences.bindingsOf(this.game),
      this.pointer,
      records.settings.holdToFire,
    );
  }
}

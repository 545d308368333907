import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Seat } from '../../../model/core/seats';
import type { OrTurns } from '../../../model/core/turns/rulesWithTurns';
import type { TurnEvent } from '../../../model/core/turns/TurnEvent';
import { TURN_TICKS } from '../../../model/core/tuning';
import type { TurnPhase } from '../../../model/core/turns/TurnState';
import type { BaseInput, World, WorldEvent } from '../../../model/core/World';
import type { DrawOptions, GameLook, GameView, Overlay } from '../../GameLook';
import { isTurnEvent } from './isTurnEvent';
import { dimField, drawResult, drawTurnCard, nameOnCard, type TurnCard } from './turnCard';
import type { TurnsLook } from './TurnsLook';
import { unwrapTurns, type SeenTurns } from './unwrapTurns';

/** Draws whoever's turn it is through a view of their own. Any other run goes straight to the first seat's view. */
export class TurnsView<
  W extends World<Input>,
  Event extends WorldEvent,
  Input extends BaseInput,
> implements GameView<OrTurns<W, Input>, Event | TurnEvent, Input> {
  constructor(
    private readonly look: GameLook<W, Event, Input>,
    private readonly turnsLook: TurnsLook<W>,
    /** By seat. The second is made only when its turn comes. */
    private readonly views: (GameView<W, Event, Input> | undefined)[] = [look.createView()],
  ) {}

  advance(world: ReadOnly<OrTurns<W, Input>>, events: readonly (Event | TurnEvent)[]): void {
    const { current, turns } = unwrapTurns<W, Input>(world);
    if (turns?.phase.name === 'card') return;
    this.viewOf(turns?.seat).advance(
      current,
      events.filter((event): event is Event => !isTurnEvent(event)),
    );
  }

  draw(context: CanvasRenderingContext2D, world: ReadOnly<OrTurns<W, Input>>, options: DrawOptions): void {
    const { current, turns } = unwrapTurns<W, Input>(world);
    if (turns === null) this.viewOf().draw(context, current, options);
    else this.drawTurn(context, turns, optionsOfTurn(turns, options));
  }

  overlay(world: ReadOnly<OrTurns<W, Input>>, options: DrawOptions): Overlay<Input> | null {
    const { current, turns } = unwrapTurns<W, Input>(world);
    if (turns?.phase.name === 'card')
      return nameOnCard(this.look.field, turns.seat, options.seatNames?.[turns.seat] ?? '');
    const own = turns === null ? options : optionsOfTurn(turns, options);
    return this.viewOf(turns?.seat).overlay?.(current, own) ?? null;
  }

  rewound(): TurnsView<W, Event, Input> {
    return new TurnsView(
      this.look,
      this.turnsLook,
      this.views.map((view) => view?.rewound?.()),
    );
  }

  private viewOf(seat: Seat = 0): GameView<W, Event, Input> {
    return (this.views[seat] ??= this.look.createView());
  }

  private drawTurn(context: CanvasRenderingContext2D, turns: SeenTurns<W>, options: DrawOptions): void {
    const { field } = this.look;
    const { seat, phase, current } = turns;
    this.viewOf(seat).draw(context, current, options);
    dimField(context, field, dimnessIn(phase));
    this.turnsLook.drawStandings(context, turns);

    if (phase.name === 'card') drawTurnCard(context, field, this.cardOf(turns, phase.ticks, options));
    else if (phase.name === 'over' && (phase.winner !== null || !phase.wasEnded))
      drawResult(context, field, phase.winner);
  }

  private cardOf(turns: SeenTurns<W>, ticks: number, options: DrawOptions): TurnCard {
    const { turnsLook } = this;
    return {
      seat: turns.seat,
      ticks,
      brief: turnsLook.briefOf(turns),
      caps: Object.entries(turnsLook.keys).map(([name, actions]) => ({
        name,
        keys: actions.map((action) => options.labelFor(action)),
      })),
      readyKey: options.labelFor(turnsLook.readyAction),
    };
  }
}

/** The field fades as a turn is handed over, and stays dim behind the card. */
function dimnessIn(phase: TurnPhase): number {
  if (phase.name === 'handover') return Math.max(0, 1 - phase.ticksLeft / TURN_TICKS.handover);
  return phase.name === 'card' ? 1 : 0;
}

/** What a view for one is told, so that it draws this seat's game. */
function optionsOfTurn<W>({ seat, phase, waiting }: SeenTurns<W>, options: DrawOptions): DrawOptions {
  return {
    ...options,
    // A world that stands still would shiver between its last two ticks.
    blend: phase.name === 'playing' ? options.blend : 1,
    // The table's best is a total of two, which is no mark for one.
    bestScore: waiting.score,
    labelFor: (action) => options.labelFor(action, seat),
  };
}

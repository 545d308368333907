import { inputOfSeat, SEATS } from '../../core/seats';
import type { Battlefield } from '../Battlefield';
import { IDLE_INPUT, type GalagaInput } from '../GalagaInput';
import { EPILOGUE, STAGE } from '../tuning';
import type { Choice } from '../voyage/Choice';
import { FreshPress } from '../voyage/FreshPress';
import { ChallengeStage, type ChallengeResult } from './ChallengeStage';
import type { Itinerary } from './Itinerary';
import type { Stage } from './Stage';

export type Phase =
  | { readonly name: 'intro' }
  | { readonly name: 'battle' }
  | { readonly name: 'cleared' }
  /** In place of `cleared` after a challenge stage. */
  | ({ readonly name: 'results' } & ChallengeResult)
  | { readonly name: 'choosing'; readonly choice: Choice }
  /** The ending's picture, after the last stage. */
  | { readonly name: 'epilogue'; readonly trigger: FreshPress }
  | { readonly name: 'over' };

/** Leads from each stage to the next: announce it, fight it, pause, and let the players choose. */
export class Campaign {
  stage: Stage;
  phase: Phase = { name: 'intro' };
  phaseTicks = 0;

  constructor(
    field: Battlefield,
    readonly itinerary: Itinerary,
  ) {
    this.stage = itinerary.nextStage(field);
  }

  /** The controls work a screen, and the battle stands still. */
  get isAtRest(): boolean {
    return this.phase.name === 'choosing' || this.phase.name === 'epilogue';
  }

  update(field: Battlefield, input: GalagaInput): void {
    const { phase } = this;
    this.phaseTicks++;
    if (phase.name !== 'battle') regroup(field);
    if (phase.name === 'intro') this.introduce(field);
    else if (phase.name === 'battle') this.fight(field);
    else if (phase.name === 'choosing') this.choose(field, phase.choice, input);
    else if (phase.name === 'epilogue') this.linger(phase.trigger, input);
    else this.pause(field);
  }

  private introduce(field: Battlefield): void {
    const { number, kind } = this.stage;
    if (this.phaseTicks === 1)
      field.emit({ type: 'stageStarted', stage: number, kind, tier: field.difficulty.tier });
    if (this.phaseTicks < STAGE.introTicks) return;
    for (const ship of field.team.ships) ship.gear.beginStage(field, ship, kind);
    this.enter({ name: 'battle' });
  }

  private fight(field: Battlefield): void {
    const { stage } = this;
    stage.update(field);
    // Power-ups keep between stages, and while there is no ship to use them.
    for (const ship of field.team.flying) {
      ship.wear(field);
      if (field.isUnderAttack) ship.player.chain.fade();
    }
    if (!stage.isBeaten(field)) return;

    this.itinerary.settleStage(field);

    if (stage instanceof ChallengeStage) {
      const { result } = stage;
      field.emit({ type: 'challengeEnded', ...result });
      const { ships } = field.team;
      for (const ship of ships) field.award(result.bonus / ships.length, ship);
      if (result.perfect) field.stats.countPerfectStage();
      this.enter({ name: 'results', ...result });
    } else {
      field.emit({ type: 'stageCleared', stage: stage.number });
      this.enter({ name: 'cleared' });
    }
  }

  /** The next stage waits for a ship to fight it, and for the last one's shots to fall. */
  private pause(field: Battlefield): void {
    const pauseTicks = this.phase.name === 'results' ? STAGE.resultsTicks : STAGE.clearedTicks;
    if (this.phaseTicks < pauseTicks || !field.team.isAnyFlying || field.rescue !== null || !field.isCalm)
      return;
    // A screen would hide what is still falling, and where there are lifeboats one must not be left behind.
    if (field.mode.curve === null && field.powerUps.length > 0) return;
    this.moveOn(field);
  }

  private choose(field: Battlefield, choice: Choice, input: GalagaInput): void {
    if (!choice.update(field, input)) return;
    this.itinerary.decide(field, choice);
    this.moveOn(field);
  }

  private linger(trigger: FreshPress, input: GalagaInput): void {
    const isPressed = trigger.update(SEATS.some((seat) => inputOfSeat(input, seat, IDLE_INPUT).fire));
    if ((isPressed && this.phaseTicks >= EPILOGUE.leastTicks) || this.phaseTicks >= EPILOGUE.mostTicks)
      this.enter({ name: 'over' });
  }

  private moveOn(field: Battlefield): void {
    const { itinerary } = this;
    if (itinerary.isComplete) {
      field.emit({ type: 'voyageWon' });
      this.enter({ name: 'epilogue', trigger: new FreshPress() });
      return;
    }
    const choice = itinerary.nextChoice(field);
    if (choice === null) {
      this.stage = itinerary.nextStage(field);
      this.enter({ name: 'intro' });
    } else {
      field.emit({ type: 'choiceOpened' });
      this.enter({ name: 'choosing', choice });
    }
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.phaseTicks = 0;
  }
}

/** Nobody sits out past the end of a stage. */
function regroup(field: Battlefield): void {
  for (const ship of field.team.ships) if (ship.player.isOut) ship.comeBack(field);
}

import type { Battlefield } from '../Battlefield';
import { STAGE, TEAM } from '../tuning';
import { ChallengeStage, type ChallengeResult } from './ChallengeStage';
import { createStage } from './createStage';
import { difficultyOf } from './difficulty';
import type { Stage } from './Stage';

export type Phase =
  | { readonly name: 'intro' }
  | { readonly name: 'battle' }
  | { readonly name: 'cleared' }
  /** In place of `cleared` after a challenge stage. */
  | ({ readonly name: 'results' } & ChallengeResult);

/** Leads from each stage to the next: announce it, fight it, pause. */
export class Campaign {
  stage: Stage;
  phase: Phase = { name: 'intro' };
  phaseTicks = 0;

  constructor(field: Battlefield, firstStage: number) {
    this.stage = prepare(firstStage, field);
  }

  update(field: Battlefield): void {
    this.phaseTicks++;
    if (this.phase.name !== 'battle') regroup(field);
    if (this.phase.name === 'intro') this.introduce(field);
    else if (this.phase.name === 'battle') this.fight(field);
    else this.pause(field);
  }

  private introduce(field: Battlefield): void {
    const { number, kind } = this.stage;
    if (this.phaseTicks === 1)
      field.emit({ type: 'stageStarted', stage: number, kind, tier: field.difficulty.tier });
    if (this.phaseTicks >= STAGE.introTicks) this.enter({ name: 'battle' });
  }

  private fight(field: Battlefield): void {
    const { stage } = this;
    stage.update(field);
    // Power-ups keep between stages, and while there is no ship to use them.
    for (const ship of field.team.flying) ship.wear(field);
    if (!stage.isBeaten(field)) return;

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
    this.stage = prepare(this.stage.number + 1, field);
    this.enter({ name: 'intro' });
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

function prepare(number: number, field: Battlefield): Stage {
  field.setDifficulty(difficultyOf(number, field.team.isPair ? TEAM.rampFactor : 1));
  return createStage(number, field);
}

import type { Random } from '../../core/Random';
import { Fight } from '../Fight';
import type { Journey } from '../Journey';
import { fallenMenu } from '../panels/menus';
import type { PlayState } from '../PlayState';
import type { Creature } from '../story/Creature';
import { AMBUSH_DIE_SIDES } from '../tuning';
import type { Checkpoint } from './Checkpoint';

/** How fights begin and end, and what is said between their rounds. All the game's dice are rolled from here. */
export class Fighting {
  constructor(
    private readonly journey: Journey,
    private readonly state: Pick<
      PlayState,
      'narration' | 'begin' | 'breakQuiet' | 'emit' | 'tell' | 'announce' | 'openPanel'
    >,
    private readonly checkpoint: Pick<Checkpoint, 'saved'>,
    private readonly random: Random,
  ) {}

  /** Who, if anyone, attacks a hero who has just arrived. */
  rollForAmbush(): Creature | undefined {
    return this.journey.creaturesHere.find(
      ({ attack }) => this.random.integer(1, AMBUSH_DIE_SIDES) <= attack,
    );
  }

  /** Every fight opens with a round, once `texts` have been read. */
  start(enemy: Creature, ...texts: readonly string[]): void {
    this.state.begin({ name: 'fighting', fight: new Fight(this.journey, enemy) });
    this.state.announce({ type: 'fightBegan' }, ...texts);
  }

  update(fight: Fight, invincible: boolean): void {
    if (this.state.narration.hasMore) return;
    const newStage = fight.update(this.random, invincible);
    if (newStage === 'clash') {
      this.state.breakQuiet();
      this.state.emit({ type: 'clashed' });
    } else if (newStage === 'standoff') {
      this.endRound(fight);
    }
  }

  strikeAgain(fight: Fight): void {
    fight.strikeAgain();
    this.state.announce({ type: 'charged' }, `You go for ${fight.enemy.name}.`);
  }

  backOut(): void {
    this.state.begin({ name: 'exploring' });
    this.state.announce({ type: 'backedOut' }, 'You back out. Its wounds will keep.');
  }

  /** The hero's death is settled first: he dies even if the creature falls in the same round. */
  private endRound({ enemy, enemyEnergy }: Fight): void {
    if (this.journey.hero.energy === 0) this.lose();
    else if (enemyEnergy === 0) this.win(enemy);
    else this.sizeUp(enemy, enemyEnergy);
  }

  private lose(): void {
    this.state.begin({ name: 'fallen' });
    this.state.openPanel(fallenMenu(this.checkpoint.saved), { type: 'heroFell' });
  }

  private win(enemy: Creature): void {
    const loot = this.journey.lootOf(enemy);
    const fall = enemy.fall || `${enemy.name} falls.`;
    const left = loot === 0 ? '' : ` Left behind: ${this.journey.adventure.item(loot).name}.`;
    this.state.begin({ name: 'exploring' });
    this.state.announce({ type: 'creatureFell', creature: enemy.id }, fall + left);
  }

  private sizeUp(enemy: Creature, energy: number): void {
    const { hero } = this.journey;
    const special = hero.specialWeaponAgainst(enemy);
    const edge = special === undefined ? '' : ` It fears your ${special.name}.`;
    const warning = hero.energy <= enemy.strength ? ' One more blow could break you.' : '';
    this.state.tell(`${enemy.name}: energy ${energy}, strength ${enemy.strength}.${edge}${warning}`);
  }
}

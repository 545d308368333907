import type { Random } from '../../core/Random';
import type { Command } from '../CyberionInput';
import { Fight, type Move } from '../Fight';
import type { Journey } from '../Journey';
import type { Passage } from '../Narration';
import { Choice, type ChoiceEntry } from '../panels/Choice';
import { fallenMenu } from '../panels/menus';
import type { PlayState } from '../PlayState';
import type { Creature } from '../story/Creature';
import { ANY, CUES } from '../story/cues';
import type { Settings } from '../story/Settings';
import { AMBUSH_DIE_SIDES, DUEL, FOOD_ENERGY } from '../tuning';
import type { Checkpoint } from './Checkpoint';
import type { Dialogue } from './Dialogue';

type Texts = readonly (Passage | string)[];

/** How fights begin and end, and what is said between their rounds. All the game's dice are rolled from here. */
export class Fighting {
  constructor(
    private readonly journey: Journey,
    private readonly state: Pick<
      PlayState,
      | 'narration'
      | 'panel'
      | 'begin'
      | 'breakQuiet'
      | 'emit'
      | 'tell'
      | 'announce'
      | 'openPanel'
      | 'offer'
      | 'closePanel'
    >,
    private readonly checkpoint: Pick<Checkpoint, 'saved'>,
    private readonly dialogue: Pick<Dialogue, 'perform'>,
    private readonly random: Random,
  ) {}

  private get settings(): Settings {
    return this.journey.adventure.settings;
  }

  /** Who, if anyone, attacks a hero who has just arrived. */
  rollForAmbush(): Creature | undefined {
    return this.journey.creaturesHere.find(
      (creature) =>
        this.random.integer(1, AMBUSH_DIE_SIDES) <= creature.attack && this.journey.isHostile(creature),
    );
  }

  /** Caught by a creature with a tell, he strikes no blow in the first round: he kills only by choice. */
  ambush(enemy: Creature, before: Texts): void {
    const opening = enemy.tell === undefined ? 'attack' : 'guard';
    this.start(enemy, opening, [...before, this.settings.say('attacks', { creature: enemy.name })]);
  }

  attack(enemy: Creature): void {
    this.start(enemy, 'attack', [this.settings.say('goFor', { creature: enemy.name })]);
  }

  runInto(guard: Creature): void {
    const opening = guard.tell === undefined ? 'attack' : null;
    this.start(guard, opening, [this.settings.say('barsTheWay', { creature: guard.name })]);
  }

  update(fight: Fight, invincible: boolean): void {
    if (this.state.narration.hasMore) return;
    const newStage = fight.update(this.random, invincible);
    if (newStage === 'clash') {
      this.state.breakQuiet();
      this.state.emit({ type: fight.stance === 'open' ? 'parried' : 'clashed' });
    } else if (newStage === 'standoff') {
      this.endRound(fight);
    }
  }

  /** One of the choices of a standoff. */
  handle(command: Command, fight: Fight): void {
    const { panel } = this.state;
    if (panel?.kind !== 'choice' || !panel.offers(command)) return;
    if (command.verb === 'eat') this.eat(fight, command.target ?? 0);
    else this.fightOn(fight, command.verb === 'guard' ? 'guard' : 'attack');
  }

  fightOn(fight: Fight, move: Move): void {
    fight.beginRound(move);
    this.state.closePanel();
    const words = this.settings.say(move === 'guard' ? 'guarding' : 'goFor', { creature: fight.enemy.name });
    this.state.announce({ type: 'charged' }, words);
  }

  backOut(): void {
    this.state.closePanel();
    this.state.begin({ name: 'exploring' });
    this.state.announce({ type: 'backedOut' }, this.settings.say('backedOut'));
  }

  /** It opens with a round once `texts` have been read, or with no `opening` it waits for the player. */
  private start(enemy: Creature, opening: Move | null, texts: Texts): void {
    const fight = new Fight(this.journey, enemy);
    // An adventure of three tables has always opened with its round, and its replays depend on that.
    const mayWait = enemy.tell !== undefined || !this.journey.adventure.script.isEmpty;
    this.state.begin({ name: 'fighting', fight });
    this.state.announce({ type: 'fightBegan' }, ...texts);
    if (opening === null || (mayWait && fight.couldBreakHero)) this.sizeUp(fight, texts);
    else fight.beginRound(opening);
  }

  /** The hero's death is settled first: he dies even if the creature falls in the same round. */
  private endRound(fight: Fight): void {
    if (this.journey.hero.energy === 0) this.lose();
    else if (fight.enemyEnergy === 0) this.win(fight.enemy);
    else this.sizeUp(fight);
  }

  private lose(): void {
    this.state.begin({ name: 'fallen' });
    this.state.openPanel(fallenMenu(this.checkpoint.saved), { type: 'heroFell' });
  }

  private win(enemy: Creature): void {
    const { journey, settings } = this;
    const loot = journey.lootOf(enemy);
    const fall = enemy.fall || settings.say('falls', { creature: enemy.name });
    const left =
      loot === 0 ? '' : ` ${settings.say('leftBehind', { object: journey.adventure.item(loot).name })}`;
    const lines = [enemy.id, ANY].flatMap((id) => journey.linesFor(CUES.fall(id)));
    this.state.begin({ name: 'exploring' });
    this.state.announce(
      { type: 'creatureFell', creature: enemy.id },
      fall + left,
      ...this.dialogue.perform(lines),
    );
  }

  private eat(fight: Fight, id: number): void {
    const { journey, settings } = this;
    journey.hero.eat(id);
    fight.feedHero();
    this.state.emit({ type: 'ate', item: id });
    const eaten = settings.say('eaten', { object: journey.adventure.item(id).name, energy: FOOD_ENERGY });
    this.sizeUp(fight, [`${eaten} ${settings.say('fed', { blows: DUEL.blowsFromFood })}`]);
  }

  private sizeUp(fight: Fight, before: Texts = []): void {
    const { settings } = this;
    const { enemy, enemyEnergy: energy } = fight;
    const special = this.journey.hero.specialWeaponAgainst(enemy);
    const figures = [
      settings.say('sizeUp', { creature: enemy.name, energy, strength: enemy.strength }),
      ...(special === undefined ? [] : [settings.say('fears', { object: special.name })]),
      ...(fight.couldBreakHero ? [settings.say('couldBreak')] : []),
    ];
    if (enemy.tell === undefined) return this.state.tell(...before, figures.join(' '));

    const signs = {
      windingUp: enemy.tell,
      ready: enemy.feint ?? settings.say('noTell'),
      open: settings.say('offBalance'),
    };
    this.state.tell(...before, [...figures, signs[fight.stance]].join(' '));
    this.state.offer(new Choice(this.choicesIn(fight)));
  }

  private choicesIn({ isHeroFed }: Fight): ChoiceEntry[] {
    const { journey, settings } = this;
    const meal = isHeroFed ? undefined : journey.hero.food.find(({ id }) => !journey.isStillWanted(id));
    const entries: ChoiceEntry[] = [
      { label: settings.say('attack'), command: { verb: 'attack' } },
      { label: settings.say('guard'), command: { verb: 'guard' } },
    ];
    if (meal === undefined) return entries;
    const label = settings.say('eatInFight', { object: meal.name });
    return [...entries, { label, command: { verb: 'eat', target: meal.id } }];
  }
}

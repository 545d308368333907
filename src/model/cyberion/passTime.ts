import type { Direction } from './compass';
import type { CyberionWorld } from './CyberionWorld';
import { report, victory } from './deeds';
import { Fight } from './Fight';
import { fallenMenu } from './menus';
import { AMBUSH_DIE_SIDES, STARTING_ENERGY, WALK_TICKS } from './tuning';

/** One tick of whatever is under way: a walk, or a round of a fight. */
export function passTime(world: CyberionWorld, invincible: boolean): void {
  const { phase, phaseTicks, narration } = world;
  if (phase.name === 'leaving' && phaseTicks >= WALK_TICKS) leave(world, phase.direction);
  else if (phase.name === 'arriving' && phaseTicks >= WALK_TICKS) arrive(world, phase.isNew);
  else if (phase.name === 'fighting' && !narration.hasMore) advanceFight(world, phase.fight, invincible);
}

export function crossOver(world: CyberionWorld, direction: Direction): void {
  const { journey } = world;
  const isNew = !journey.found[journey.scene.exitTo(direction) ?? journey.scene.id];
  journey.walk(direction);
  world.begin({ name: 'arriving', direction, isNew });
  if (isNew) world.emit('discovered');
}

export function arrive(world: CyberionWorld, isNew: boolean): void {
  const { scene, hero, creaturesHere } = world.journey;
  const texts = isNew ? [scene.description] : [];
  if (scene.ending !== '') {
    world.begin({ name: 'ending' });
    world.announce(report('endingReached', ...texts, scene.ending));
    return;
  }

  if (scene.rest !== '' && hero.energy < STARTING_ENERGY) {
    hero.energy = STARTING_ENERGY;
    world.emit('rested');
    texts.push(scene.rest);
  }
  const attacker = creaturesHere.find(({ attack }) => world.random.integer(1, AMBUSH_DIE_SIDES) <= attack);
  if (attacker !== undefined) {
    world.startFight(new Fight(world.journey, attacker), ...texts, `${attacker.name} attacks!`);
  } else {
    world.begin({ name: 'exploring' });
    world.narration.tell(...texts.map((text) => ({ text })));
  }
}

function leave(world: CyberionWorld, direction: Direction): void {
  const picture = world.adventure.momentFor(world.journey.scene.id, direction);
  if (picture === null || world.momentsSeen.includes(picture)) {
    crossOver(world, direction);
    return;
  }
  world.momentsSeen.push(picture);
  world.begin({ name: 'moment', direction, picture });
  world.announce(report('momentShown'));
}

function advanceFight(world: CyberionWorld, fight: Fight, invincible: boolean): void {
  const stage = fight.advance(world.random, invincible);
  if (stage === 'clash') world.emit('clashed');
  if (stage !== 'standoff') return;

  // The hero's death is settled first: he dies even if the creature falls in the same round.
  const { hero } = world.journey;
  if (hero.energy === 0) {
    world.begin({ name: 'fallen' });
    world.announce(report('heroFell'));
    world.panel = fallenMenu(world.checkpoint);
  } else if (fight.enemyEnergy === 0) {
    world.begin({ name: 'exploring' });
    world.announce(victory(world.journey, fight.enemy));
  } else {
    const { name, strength } = fight.enemy;
    const bane = hero.baneOf(fight.enemy);
    const edge = bane === undefined ? '' : ` It fears your ${bane.name}.`;
    const warning = hero.energy <= strength ? ' One more blow could break you.' : '';
    world.quietTicks = 0;
    world.narration.tell({
      text: `${name}: energy ${fight.enemyEnergy}, strength ${strength}.${edge}${warning}`,
    });
  }
}

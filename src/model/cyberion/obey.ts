import { Chart } from './Chart';
import { isDirection, type Direction } from './compass';
import type { Command, CreatureVerb, ItemVerb } from './CyberionInput';
import type { CyberionWorld } from './CyberionWorld';
import { explore, ITEM_DEEDS, itemsFor, NOTHING_TO, report, reportOn, talk } from './deeds';
import { Fight } from './Fight';
import { Journal } from './Journal';
import { actionMenu, loadMenu, whichMenu } from './menus';
import { arrive, crossOver } from './passTime';
import type { SoftAction } from './softKeys';
import type { Creature } from './story/Creature';
import type { Item } from './story/Item';
import { SOLEMN_TICKS } from './tuning';

const SOLEMN_PHASES: readonly string[] = ['moment', 'fallen', 'ending'];

/** Carries out a command, if it is one that can be given now. */
export function obey(world: CyberionWorld, command: Command): void {
  const { phase, panel, narration, softKeys } = world;
  const { verb } = command;
  if (SOLEMN_PHASES.includes(phase.name) && world.phaseTicks < SOLEMN_TICKS) return;

  if (verb === 'leftAction' || verb === 'rightAction') {
    press(world, softKeys[verb === 'leftAction' ? 0 : 1]);
  } else if (panel !== null && isDirection(verb)) {
    panel.move(verb);
    world.emit('cursorMoved');
  } else if (phase.name === 'fallen') {
    if (verb === 'goBack') goBack(world);
    if (verb === 'giveUp') world.conclude('lost');
  } else if (narration.hasMore) {
    // Walking on must not skip what has not been read, nor feel like a dead key.
    if (isDirection(verb)) press(world, 'Next');
  } else if (phase.name === 'exploring') {
    world.panel = null;
    act(world, command);
  } else if (isDirection(verb)) {
    world.nextWay = verb;
  }
}

export function walkOn(world: CyberionWorld): void {
  const { phase, narration, panel, nextWay } = world;
  if (nextWay === null || phase.name === 'leaving' || phase.name === 'arriving') return;
  world.nextWay = null;
  if (phase.name === 'exploring' && narration.page === null && panel === null) walk(world, nextWay);
}

function press(world: CyberionWorld, action: SoftAction | null): void {
  const { phase, panel } = world;
  switch (action) {
    case 'Talk':
      return act(world, { verb: 'talk' });
    case 'Pick Up':
      return act(world, { verb: 'pickUp' });
    case 'Menu':
      return open(world, actionMenu());
    case 'Choose':
      if (panel?.kind === 'menu' && panel.chosen) obey(world, panel.chosen.command);
      return;
    case 'Close':
      world.panel = null;
      return world.announce(report('menuClosed'));
    case 'Next':
      return turnPage(world);
    case 'Skip':
      world.emit('pageTurned');
      return arrive(world, true);
    case 'Attack':
      if (phase.name !== 'fighting') return;
      phase.fight.strikeAgain();
      return world.announce(report('charged', `You go for ${phase.fight.enemy.name}.`));
    case 'Back Out':
      world.begin({ name: 'exploring' });
      return world.announce(report('backedOut', 'You back out. Its wounds will keep.'));
    case 'Go On':
      if (phase.name === 'moment') crossOver(world, phase.direction);
      return;
    case 'The End':
      return world.conclude('won');
    case null:
      return;
  }
}

function turnPage(world: CyberionWorld): void {
  const { narration } = world;
  narration.turn();
  const creature = narration.page?.speaker;
  if (creature === undefined) world.emit('pageTurned');
  else world.emit('spoke', { creature });
  // Only the intro lets its last page be turned.
  if (narration.page === null) arrive(world, true);
}

function act(world: CyberionWorld, { verb, target }: Command): void {
  const { journey } = world;
  if (isDirection(verb)) return walk(world, verb);
  switch (verb) {
    case 'talk':
      return choose(world, verb, target, journey.creaturesHere, (one) => world.announce(talk(journey, one)));
    case 'attack':
      return choose(world, verb, target, journey.creaturesHere, (one) =>
        world.startFight(new Fight(journey, one), `You go for ${one.name}.`),
      );
    case 'pickUp':
    case 'putDown':
    case 'give':
    case 'eat':
    case 'look':
      return choose(world, verb, target, itemsFor(verb, journey), (item) =>
        world.announce(ITEM_DEEDS[verb](journey, item)),
      );
    case 'explore':
      return world.announce(explore(journey));
    case 'map':
      return open(world, new Chart(journey, target));
    case 'journal':
      return open(world, new Journal(journey));
    case 'save':
      world.checkpoint = journey.copy();
      return world.announce(report('saved', `Saved at ${journey.scene.name}.`));
    case 'load':
      return open(world, loadMenu(world.checkpoint));
    case 'goBack':
      return goBack(world);
    case 'quit':
      return world.emit('quit');
    default:
      return;
  }
}

/** Finds what a verb is meant for, asking if need be. Nothing leaves the inventory without being named. */
function choose<Thing extends Item | Creature>(
  world: CyberionWorld,
  verb: ItemVerb | CreatureVerb,
  target: number | undefined,
  candidates: readonly Thing[],
  use: (thing: Thing) => void,
): void {
  const matching = candidates.filter(({ id }) => target === undefined || id === target);
  const [first] = matching;
  const isObvious = matching.length === 1 && (verb === 'talk' || verb === 'attack' || verb === 'pickUp');
  if (first === undefined) world.announce(report('refused', NOTHING_TO[verb]));
  else if (target !== undefined || isObvious) use(first);
  else open(world, whichMenu(verb, matching));
}

function walk(world: CyberionWorld, direction: Direction): void {
  const { journey } = world;
  const { scene } = journey;
  const guard = journey.guardOf(scene, direction);
  const lock = journey.closedLockOf(scene);
  if (guard !== undefined) {
    world.startFight(new Fight(journey, guard), `${guard.name} bars the way.`);
  } else if (lock !== null && journey.isLockedOut(scene, direction)) {
    world.announce(report('refused', lock.refusal));
  } else if (scene.exitTo(direction) === undefined) {
    world.announce(report('refused', `There is no way ${direction} from here.`));
  } else {
    world.begin({ name: 'leaving', direction });
    const key = lock?.direction === direction ? world.adventure.item(lock.key) : null;
    world.announce(
      key === null ? report('walked') : reportOn({ item: key.id }, 'unlocked', `Used: ${key.name}.`),
    );
  }
}

function open(world: CyberionWorld, panel: CyberionWorld['panel']): void {
  world.panel = panel;
  world.announce(report('menuOpened'));
}

function goBack(world: CyberionWorld): void {
  world.journey = world.checkpoint.copy();
  world.timesGoneBack++;
  world.panel = null;
  world.begin({ name: 'exploring' });
  world.announce(report('loaded', `Back at ${world.journey.scene.name}.`));
}

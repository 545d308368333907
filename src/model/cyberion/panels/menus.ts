import type { Command, Verb } from '../CyberionInput';
import type { ReadonlyJourney } from '../Journey';
import type { Adventure } from '../story/Adventure';
import type { Creature } from '../story/Creature';
import type { Item } from '../story/Item';
import { Menu, type MenuEntry } from './Menu';

/** Old replays steer this menu by its arrows, so its entries must stay where they are. */
// prettier-ignore
const ACTIONS = [
  'explore', 'pickUp', 'putDown', 'attack',
  'give', 'eat', 'inventory', 'journal',
  'map', 'save', 'load', 'quit',
] as const;

// prettier-ignore
const ACTIONS_WITH_LINES = [
  'explore', 'pickUp', 'putDown', 'attack',
  'give', 'use', 'eat', 'inventory',
  'hint', 'journal', 'map', 'save',
  'load', 'quit',
] as const;

function entry(label: string, verb: Verb, note: string): MenuEntry {
  return { label, command: { verb }, note };
}

export function actionMenu({ settings, script }: Adventure): Menu {
  const entries = (script.isEmpty ? ACTIONS : ACTIONS_WITH_LINES).map((action) =>
    entry(settings.say(action), action === 'inventory' ? 'look' : action, settings.say(`${action}Note`)),
  );
  return new Menu(settings.say('whatNow'), entries);
}

/** One entry for each thing, with the command that choosing it gives. */
export function menuOf<Thing extends Item | Creature>(
  question: string,
  things: readonly Thing[],
  commandFor: (thing: Thing) => Command,
): Menu {
  const entries = things.map((thing) => ({
    label: thing.name,
    command: commandFor(thing),
    ...('description' in thing ? { note: thing.description, item: thing.id } : { note: '' }),
  }));
  return new Menu(question, entries);
}

function goBackTo({ scene, hero, adventure: { settings } }: ReadonlyJourney): MenuEntry {
  const note = settings.say('goBackNote', { scene: scene.name, energy: hero.energy });
  return entry(settings.say('goBack'), 'goBack', note);
}

export function loadMenu(checkpoint: ReadonlyJourney): Menu {
  const { settings } = checkpoint.adventure;
  const stay = entry(settings.say('stay'), 'rightAction', settings.say('stayNote'));
  return new Menu(settings.say('askToLoad'), [goBackTo(checkpoint), stay]);
}

export function fallenMenu(checkpoint: ReadonlyJourney): Menu {
  const { settings } = checkpoint.adventure;
  const giveUp = entry(settings.say('giveUp'), 'giveUp', settings.say('giveUpNote'));
  return new Menu(settings.say('broken'), [goBackTo(checkpoint), giveUp]);
}

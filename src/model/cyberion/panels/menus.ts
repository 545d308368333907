import type { CreatureVerb, ItemVerb, Verb } from '../CyberionInput';
import type { ReadonlyJourney } from '../Journey';
import { Menu, type MenuEntry } from './Menu';
import type { Creature } from '../story/Creature';
import type { Item } from '../story/Item';

const QUESTIONS: Readonly<Record<ItemVerb | CreatureVerb, string>> = {
  pickUp: 'Pick up what?',
  putDown: 'Put down what?',
  give: 'Give what?',
  eat: 'Eat what?',
  look: 'You are carrying',
  talk: 'Talk to whom?',
  attack: 'Attack whom?',
};

function entry(label: string, verb: Verb, note: string): MenuEntry {
  return { label, command: { verb }, note };
}

export function actionMenu(): Menu {
  return new Menu('What now?', [
    entry('Explore', 'explore', 'Look around, and at whatever lies here.'),
    entry('Pick Up', 'pickUp', 'Take something that lies here.'),
    entry('Put Down', 'putDown', 'Leave something here. It will keep.'),
    entry('Attack', 'attack', 'Start a fight. You can back out between rounds.'),
    entry('Give', 'give', 'Offer something that you carry. The wrong thing is handed back.'),
    entry('Eat', 'eat', 'Food adds 1 energy.'),
    entry('Inventory', 'look', 'Look at what you carry.'),
    entry('Journal', 'journal', 'What everyone has told you.'),
    entry('Map', 'map', 'Where you have been, and the ways that you have not tried.'),
    entry('Save', 'save', 'Make this the place that you go back to if you break.'),
    entry('Load', 'load', 'Go back to where you last saved.'),
    entry('Quit', 'quit', 'Leave for the Main Menu. Continue brings you back here.'),
  ]);
}

export function targetMenu(verb: ItemVerb | CreatureVerb, choices: readonly (Item | Creature)[]): Menu {
  const entries = choices.map((choice) => ({
    label: choice.name,
    command: { verb, target: choice.id },
    note: 'description' in choice ? choice.description : '',
  }));
  return new Menu(QUESTIONS[verb], entries);
}

function goBackTo({ scene, hero }: ReadonlyJourney): MenuEntry {
  return entry(
    'Go Back',
    'goBack',
    `To ${scene.name}, with ${hero.energy} energy. All since then is undone.`,
  );
}

export function loadMenu(checkpoint: ReadonlyJourney): Menu {
  return new Menu('Load your save?', [
    goBackTo(checkpoint),
    entry('Stay', 'rightAction', 'Carry on from here.'),
  ]);
}

export function fallenMenu(checkpoint: ReadonlyJourney): Menu {
  const giveUp = entry('Give Up', 'giveUp', 'End the run here, and keep its score.');
  return new Menu('You are in pieces.', [goBackTo(checkpoint), giveUp]);
}

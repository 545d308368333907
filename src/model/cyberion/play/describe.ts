import type { Item } from '../story/Item';
import type { Settings } from '../story/Settings';

export function describe({ name, description, strength }: Item, settings: Settings): string {
  const object = strength > 0 ? settings.say('weapon', { object: name, strength }) : name;
  return settings.say('described', { object, description });
}

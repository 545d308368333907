import { quoted } from '../../core/levels/Place';
import type { Creature } from '../story/Creature';
import type { Item } from '../story/Item';
import type { Scene } from '../story/Scene';
import { keyOf, type Subject } from '../story/Subject';
import { plainName } from './columns';

type Kind = Subject['kind'];

interface Cast {
  readonly scene: readonly Scene[];
  readonly object: readonly Item[];
  readonly creature: readonly Creature[];
}

/** Finds what a line means by a name. Where two share one, `object 5` or `creature 2` tells them apart. */
export class Names {
  private readonly subjects = new Map<string, Subject[]>();

  constructor(cast: Cast) {
    for (const kind of ['scene', 'object', 'creature'] as const) {
      for (const { id, name } of cast[kind]) this.add(name, { kind, id });
    }
    // These come last and stand alone, so that there is always a way to name each.
    for (const subject of [...this.subjects.values()].flat())
      this.subjects.set(spellingOf(keyOf(subject)), [subject]);
  }

  /** Whether anything at all has this name. */
  knows(name: string): boolean {
    return this.subjects.has(spellingOf(name));
  }

  find(name: string, kinds: readonly Kind[], refuse: (cause: string) => never): Subject {
    const all = this.subjects.get(spellingOf(name)) ?? [];
    const [first, second] = all.filter(({ kind }) => kinds.includes(kind));
    if (first === undefined) {
      const other = all[0] === undefined ? '' : `. That is the name of ${keyOf(all[0])}`;
      const advice = /^\d+$/.test(name) ? `. Write its name, or "${kinds[0]} ${name}"` : other;
      return refuse(`there is no ${kinds.join(' or ')} called ${quoted(name)}${advice}`);
    }
    if (second === undefined) return first;
    return refuse(`${quoted(name)} could be "${keyOf(first)}" or "${keyOf(second)}". Write one of those`);
  }

  private add(name: string, subject: Subject): void {
    const namesakes = this.subjects.get(spellingOf(name)) ?? [];
    namesakes.push(subject);
    this.subjects.set(spellingOf(name), namesakes);
  }
}

/** A name of symbols alone has no plain form, and is taken as it stands. */
export function spellingOf(name: string): string {
  return plainName(name) + (name.normalize().match(/\p{M}/gu) ?? []).join('') || name;
}

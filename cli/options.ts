import { parseArgs } from 'node:util';

export function chooseFrom<Choice>(
  what: string,
  name: string,
  choices: Readonly<Record<string, Choice>>,
): Choice {
  const choice = Object.hasOwn(choices, name) ? choices[name] : undefined;
  if (choice === undefined) {
    throw new Error(`There is no ${what} "${name}". Choose from: ${Object.keys(choices).join(', ')}.`);
  }
  return choice;
}

export function chooseById<Choice extends { readonly id: string }>(
  what: string,
  id: string,
  choices: readonly Choice[],
): Choice {
  return chooseFrom(what, id, Object.fromEntries(choices.map((choice) => [choice.id, choice])));
}

export function chooseName<Name extends string>(what: string, name: string, names: readonly Name[]): Name {
  return chooseFrom(what, name, Object.fromEntries(names.map((each) => [each, each])));
}

export function wholeNumber(flag: string, text: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;

  const range = max === Number.MAX_SAFE_INTEGER ? `${min} up` : `${min} to ${max}`;
  throw new Error(`${flag} needs a whole number from ${range}, not "${text}".`);
}

export function onlyPath(args: string[], complaint: string): string {
  const [path, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (path === undefined || extra.length > 0) throw new Error(complaint);
  return path;
}

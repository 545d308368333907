// What the shelf says of its levels, and how it is searched.
import type { GameRules } from '../core/GameRules';
import { markOf } from '../core/levels/LevelFiles';
import type { OpenedLevel } from '../core/levels/openLevel';
import type { LevelPack } from '../records/levelPack';
import type { TableId } from '../records/ScoreBook';
import type { ShelfCard } from '../records/ShelfCard';

export function cardOf(
  pack: LevelPack,
  { rules, reader, kind, level, warnings }: OpenedLevel,
  now: string,
): ShelfCard {
  return {
    ...cardOfUnplayable(pack, rules, warnings[0] ?? null, now),
    kind: kind ?? reader.kind,
    table: level.key === null ? null : { mode: reader.mode, key: level.key },
  };
}

/** For a level with a mistake in it, and for a draft, which is not checked. */
export function cardOfUnplayable(
  pack: LevelPack,
  rules: GameRules,
  finding: string | null,
  now: string,
): ShelfCard {
  return {
    game: rules.id,
    kind: rules.levelReader?.kind ?? 'level',
    name: pack.name,
    author: pack.author,
    table: null,
    finding,
    proof: pack.proof === null ? 'none' : 'unchecked',
    mark: markOf(pack),
    changedAt: now,
  };
}

export function tableOfCard({ game, name, table }: ShelfCard): TableId | null {
  return table && { game, mode: table.mode, level: { key: table.key, name } };
}

/** Each word of the search must be in the name, the author or the kind. Capitals and accents make no difference. */
export function matcherFor(search: string): (card: ShelfCard) => boolean {
  const words = plain(search).split(/\s+/);
  return ({ name, author, kind }) => {
    const text = plain(`${name} ${author} ${kind}`);
    return words.every((word) => text.includes(word));
  };
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

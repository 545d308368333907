import { openLevel } from '../model/core/levels/openLevel';
import { messageOf } from '../model/core/messageOf';
import type { LevelSource } from '../model/core/levels/LevelReader';
import { gameById, type GameDefinition } from './GameDefinition';
import type { RunChoice } from './Runs';
import type { Shell } from './Shell';

interface Exits {
  play(game: GameDefinition, choice: RunChoice): void;
}

/** Where every file ends up, whether it came by argument, dialog or drop. A bad one costs only a message. */
export async function openFile({ games, notices }: Shell, source: LevelSource, exits: Exits): Promise<void> {
  try {
    const allRules = games.map(({ rules }) => rules);
    const { rules, reader, level, warnings } = await openLevel(source, allRules);
    notices.withdraw('file');
    if (warnings[0] !== undefined) {
      const more = warnings.length > 1 ? ` (and ${warnings.length - 1} more like it)` : '';
      notices.post({ subject: 'file', tone: 'problem', text: warnings[0] + more });
    }
    exits.play(gameById(games, rules.id), { mode: reader.mode, level, ranked: true });
  } catch (error) {
    notices.post({ subject: 'file', tone: 'problem', text: messageOf(error) });
  }
}

import { plural } from '../../core/plural';
import { sumOf } from '../../core/sumOf';
import { formatTicks } from '../../core/time';
import type { Figure, RunSummary, SeatResult } from '../../core/World';
import { GUN_KINDS } from '../kinds';
import { totalOf } from '../Stats';
import { GUN_NAMES } from '../tuning';
import type { EscapeWorld } from './EscapeWorld';
import type { PerkId, Source } from './kinds';
import { PERKS } from './perks/perks';
import type { Survivor } from './Survivor';
import { PLACE_NAMES, UNDEAD } from './tuning';

export type Ending = 'escaped' | 'overrun' | 'abandoned';

export function summarise(world: EscapeWorld): RunSummary {
  const { players, wavesCleared, waveCount, clockTicks } = world;
  const [first, second] = players;
  return {
    reason: reasonOf(world),
    figures: [
      { label: 'Waves', value: `${wavesCleared}/${waveCount}` },
      { label: 'Time', value: formatTicks(clockTicks) },
      { label: 'Kills', value: String(totalOf('kills', players)) },
      { label: 'Best combo', value: String(Math.max(...players.map(({ combo }) => combo.best))) },
    ],
    breakdown: { title: 'Guns and Perks', rows: breakdownOf(players) },
    ...(second && { seats: [resultOf(first), resultOf(second)] }),
  };
}

function reasonOf({ ending, players, arena, level }: EscapeWorld): string {
  if (ending === null) return 'The run is still going.';
  if (ending === 'escaped') return 'The sun came up, and you were there to see it.';
  if (ending === 'abandoned') return 'You ended the run.';
  const killers = new Set(
    players.flatMap(({ stats: { hurtBy } }) => (hurtBy === null ? [] : UNDEAD[hurtBy].name)),
  );
  return `Killed by ${[...killers].join(' and ') || 'the dead'} in wave ${level}: ${PLACE_NAMES[arena.wave.place]}.`;
}

function resultOf({ stats: { score, kills, pickUps } }: Survivor): SeatResult {
  return { score, note: `${plural(kills, 'kill')}, ${plural(pickUps, 'pick-up')}`, isWinner: false };
}

/** What did the most damage comes first. A perk with nothing of its own to count says what it added to the rest. */
function breakdownOf(players: readonly Survivor[]): Figure[] {
  const tallyOf = (source: Source): number =>
    Math.round(sumOf(players, ({ stats }) => stats.tallies[source] ?? 0));
  const held = new Set(players.flatMap(({ build }) => build.holdings.map(({ source }) => source)));
  const damageRow = (label: string, source: Source): Row => ({
    label,
    value: `${tallyOf(source)} damage`,
    damage: tallyOf(source),
  });
  const perkRow = (id: PerkId): Row => {
    const { name, tallies, boon } = PERKS[id];
    const count = sumOf(players, ({ build }) => build.countOf(id));
    const label = count > 1 ? `${name} ×${count}` : name;
    if (tallies !== undefined) return { label, value: plural(tallyOf(id), tallies), damage: 0 };
    return boon === undefined
      ? damageRow(label, id)
      : { label, value: count > 1 ? `${boon} each` : boon, damage: 0 };
  };
  const arms = [
    ...GUN_KINDS.map((gun) => damageRow(GUN_NAMES[gun], gun)),
    damageRow('Grenades', 'grenade'),
    damageRow('Barrels and bloaters', 'barrel'),
  ];
  return [...arms.filter(({ damage }) => damage > 0), ...[...held].map(perkRow)]
    .sort((a, b) => b.damage - a.damage)
    .map(({ label, value }) => ({ label, value }));
}

interface Row extends Figure {
  readonly damage: number;
}

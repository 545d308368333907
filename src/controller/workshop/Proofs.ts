import { WorkQueue } from '../../model/records/WorkQueue';
import type { DesktopBridge } from '../../model/records/bridge';
import { tableOfCard } from '../../model/workshop/cards';
import type { PackableLevel } from '../../model/workshop/openLevelOrPack';
import { checkProof } from '../../model/workshop/proof';
import { workFor } from '../services/workFor';
import type { ShelfEntry } from './Shelf';
import type { Workshop } from './Workshop';

/** Short enough that the screen stays lively. */
const SLICE_MS = 10;

/** Earns levels their "proven winnable": by the replay that came in the pack, or else by one of their top ten. */
export class Proofs {
  /** Each level's mark, with each replay that has been played on it. */
  private readonly tried = new Set<string>();
  private readonly checks = new WorkQueue();

  constructor(
    private readonly workshop: Pick<Workshop, 'shelf' | 'records'>,
    private readonly desktop: Pick<DesktopBridge, 'readReplay'>,
  ) {}

  /** Whether `update` has anything to try. */
  isDue(entry: ShelfEntry): boolean {
    return (
      entry.card.table !== null && (entry.card.proof === 'unchecked' || this.untriedReplays(entry).length > 0)
    );
  }

  /** One level at a time. It rejects if the level cannot be read. */
  update(id: string): Promise<void> {
    return this.checks.add(() => this.check(id));
  }

  private untriedReplays({ card }: ShelfEntry): string[] {
    const table = card.proof === 'proven' ? null : tableOfCard(card);
    const entries = table === null ? [] : this.workshop.records.book.entriesOf(table);
    return entries.flatMap(({ replay }) => replay ?? []).filter((id) => !this.tried.has(card.mark + id));
  }

  private async check(id: string): Promise<void> {
    const { shelf } = this.workshop;
    const entry = shelf.find(id);
    if (entry === undefined || !this.isDue(entry)) return;
    const replays = this.untriedReplays(entry);
    for (const replay of replays) this.tried.add(entry.card.mark + replay);

    const level = await shelf.open(id);
    const own = entry.card.proof === 'unchecked' ? (level.pack?.proof ?? null) : null;
    const proof = own !== null && (await wins(level, own)) ? own : await this.firstWin(level, replays);
    // The level may have been edited or removed meanwhile.
    const now = shelf.find(id);
    if (now?.card.mark !== entry.card.mark || (proof === null && own === null)) return;
    const pack = proof === null || proof === own ? null : { ...(await shelf.packOf(id)), proof };
    await shelf.store({ ...now, card: { ...now.card, proof: proof === null ? 'false' : 'proven' } }, pack);
  }

  private async firstWin(level: PackableLevel, replays: readonly string[]): Promise<Uint8Array | null> {
    for (const id of replays) {
      const replay = await this.desktop.readReplay(id).catch(() => null);
      if (replay !== null && (await wins(level, replay))) return replay;
    }
    return null;
  }
}

async function wins(level: PackableLevel, replay: Uint8Array): Promise<boolean> {
  const task = checkProof(level, replay);
  let step = workFor(SLICE_MS, task);
  while (step.done !== true) {
    await new Promise((resolve) => setTimeout(resolve));
    step = workFor(SLICE_MS, task);
  }
  return step.value;
}

import { sourceOfLevel } from '../../model/core/levels/LevelFiles';
import { plural } from '../../model/core/plural';
import type { DesktopBridge } from '../../model/records/bridge';
import { labelOf, packToBytes } from '../../model/records/levelPack';
import { isDraftId } from '../../model/records/ShelfCard';
import { splitCampaign } from '../../model/workshop/campaigns';
import type { Labels } from '../../model/workshop/EditedDocument';
import { openLevelOrPack } from '../../model/workshop/openLevelOrPack';
import { newId } from '../services/newId';
import type { Notices } from '../services/Notices';
import type { Proofs } from './Proofs';
import type { ShelfEntry } from './Shelf';
import type { Workshop } from './Workshop';

interface Dependencies {
  readonly workshop: Workshop;
  readonly proofs: Proofs;
  readonly notices: Pick<Notices, 'post'>;
  readonly desktop: Pick<DesktopBridge, 'exportLevel'>;
}

/** What can be done to a level on the shelf without opening it. Those that make a level give its id. */
export class LevelActions {
  constructor(private readonly deps: Dependencies) {}

  async copy({ id }: ShelfEntry): Promise<string> {
    const { shelf } = this.deps.workshop;
    const [pack, copyId] = [await shelf.packOf(id), newId()];
    return (await shelf.put(copyId, { ...pack, name: labelOf(`Copy of ${pack.name}`) }, null)) ? copyId : id;
  }

  async relabel({ id, handle }: ShelfEntry, { name, author }: Labels): Promise<void> {
    const { shelf } = this.deps.workshop;
    const pack = await shelf.packOf(id);
    const labels = { name: labelOf(name.trim()) || pack.name, author: labelOf(author.trim()) };
    if (labels.name !== pack.name || labels.author !== pack.author)
      await shelf.put(id, { ...pack, ...labels }, handle);
  }

  /** A level that cannot be played is refused, with its mistake. */
  async export({ id }: ShelfEntry): Promise<void> {
    const { workshop, proofs, desktop } = this.deps;
    await proofs.update(id);
    const pack = await (await workshop.shelf.open(id)).toPack();
    const isProven = workshop.shelf.find(id)?.card.proof === 'proven';
    if (
      !(await desktop.exportLevel(pack.name, packToBytes({ ...pack, proof: isProven ? pack.proof : null })))
    )
      return;
    const advice = isProven
      ? ', with the replay that proves it can be won.'
      : '. Win it first, and it goes with proof that it can be won.';
    this.tell(`${pack.name} has been exported${advice}`);
  }

  async remove({ id, card }: ShelfEntry): Promise<void> {
    const { shelf } = this.deps.workshop;
    await shelf.remove(id);
    if (shelf.find(id) === undefined && !isDraftId(id))
      this.tell(`${card.name} is off the shelf. Undo Remove brings it back.`);
  }

  async undoRemoval(): Promise<string | void> {
    const entry = await this.deps.workshop.shelf.undoRemoval();
    if (entry !== undefined) this.tell(`${entry.card.name} is back on the shelf.`);
    return entry?.id;
  }

  /** Shelves each level of a campaign that is not there already. */
  async split({ id }: ShelfEntry): Promise<string> {
    const { shelf, library } = this.deps.workshop;
    const games = library.games.map(({ rules }) => rules);
    const ids: (string | null)[] = [];
    for (const files of splitCampaign(await shelf.packOf(id)).reverse())
      ids.push(await shelf.adopt(await openLevelOrPack(sourceOfLevel(files), games), undefined));
    this.tell(`The shelf has the campaign's ${plural(ids.length, 'level')}. Make Campaign joins them again.`);
    return ids.at(-1) ?? id;
  }

  private tell(text: string): void {
    this.deps.notices.post({ subject: 'export', tone: 'news', text });
  }
}

import { shell } from 'electron';
import * as z from 'zod/mini';
import type { ShelfListing } from '../../src/model/records/bridge';
import { PACK_EXTENSION } from '../../src/model/records/levelPack';
import { shelfCardSchema, shelfIdSchema } from '../../src/model/records/ShelfCard';
import { causeOf } from '../files/fileErrors';
import type { ShelfFolder } from '../store/ShelfFolder';
import type { FileContent, Handlers, WorkshopChannel } from './channels';
import type { FileDialogs } from './FileDialogs';
import type { PageLink } from './PageLink';

const bytesSchema = z.instanceof(Uint8Array);
const listingSchema = z.object({
  id: shelfIdSchema,
  card: shelfCardSchema,
  handle: z.nullable(z.object({ id: z.int() })),
});
const levelFilesSchema = z.object({
  folderName: z.string(),
  chosen: z.nullable(z.string()),
  files: z.array(z.object({ name: z.string(), content: bytesSchema })),
});

/** The page's requests about the shelf and the files of its levels. */
export function workshopHandlers(
  shelf: ShelfFolder,
  files: FileDialogs,
  page: PageLink,
): Handlers<WorkshopChannel> {
  const { handles } = files;
  const told = <Answer>(work: Promise<Answer>, what: string, otherwise: Answer): Promise<Answer> =>
    work.catch((error: unknown) => {
      page.notify({
        subject: 'shelf',
        tone: 'problem',
        text: `The Workshop's shelf could not be ${what}: ${causeOf(error)}.`,
      });
      return otherwise;
    });
  const changed = (work: Promise<void>): Promise<boolean> =>
    told(
      work.then(() => true),
      'changed',
      false,
    );

  return {
    readShelf: async (): Promise<ShelfListing[]> =>
      (await told(shelf.list(), 'read', [])).map(({ id, card, origin }) => ({
        id,
        card,
        handle: origin === null ? null : handles.of(origin),
      })),
    readLevel: (id): Promise<FileContent> =>
      shelf.read(shelfIdSchema.parse(id)).then(
        (bytes) => ({ bytes }),
        (error: unknown) => ({ problem: `The level could not be opened: ${causeOf(error)}.` }),
      ),
    storeLevel(listing, pack) {
      const { id, card, handle } = listingSchema.parse(listing);
      const origin = handle && handles.pathOf(handle.id);
      return changed(shelf.store({ id, card, origin }, z.nullable(bytesSchema).parse(pack)));
    },
    removeLevel: (id) => changed(shelf.remove(shelfIdSchema.parse(id))),
    restoreLevel: (id) => changed(shelf.restore(shelfIdSchema.parse(id))),
    exportLevel: (name, pack) =>
      files.export(z.string().parse(name) + PACK_EXTENSION, bytesSchema.parse(pack)),

    reopen: (handle) => files.reopen(z.int().parse(handle)),
    saveFiles: (level, handle) =>
      files.saveLevel(levelFilesSchema.parse(level), z.nullable(z.int()).parse(handle)),
    showFiles: (handle) => shell.showItemInFolder(handles.pathOf(z.int().parse(handle))),
  };
}

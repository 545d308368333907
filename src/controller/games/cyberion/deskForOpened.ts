import { filesFrom } from '../../../model/core/levels/LevelFiles';
import type { LevelReader, LevelSource } from '../../../model/core/levels/LevelReader';
import { cyberionBilling } from '../../../model/cyberion/billing';
import { usualFileOf } from '../../../model/cyberion/files/columns';
import type { Desk } from '../../workshop/Desk';
import type { Desks } from '../../workshop/Desks';

/** For an adventure that is opened on the workbench. One with a mistake is taken too, since that is where it is mended. */
export async function deskForOpened(desks: Desks, source: LevelSource, reader: LevelReader): Promise<Desk> {
  const read = await reader.read(source).catch(() => null);
  const files = await filesFrom(source, read?.parts ?? [usualFileOf('Scene')]);
  const labels = {
    name: read?.level.name ?? source.chosen?.name ?? source.folderName,
    author: read?.author ?? '',
  };
  return desks.forFile(cyberionBilling.id, files, labels, source.handle ?? null);
}

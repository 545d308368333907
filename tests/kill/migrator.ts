// The process that is killed in the migration, which is all that opening an old data folder takes.
import { openCleanly } from './openCleanly';

const [folder] = process.argv.slice(2);
if (folder === undefined) throw new Error('The migrator needs a data folder.');
await openCleanly(folder);

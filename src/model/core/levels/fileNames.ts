// A name says only which files are worth opening. What a file is, its content decides.
import { describeAt } from './Place';

export const TEXT_EXTENSIONS = ['txt', 'csv', 'tsv'] as const;
export const WORKBOOK_EXTENSIONS = ['xlsx', 'xlsm', 'xls', 'ods'] as const;

export const TEXT_NAME = endingIn(TEXT_EXTENSIONS);
export const WORKBOOK_NAME = endingIn(WORKBOOK_EXTENSIONS);

function endingIn(extensions: readonly string[]): RegExp {
  return new RegExp(`\\.(${extensions.join('|')})$`, 'i');
}

/** Not in a subfolder, nor the lock file, `~$story.xlsx`, that Excel keeps beside an open workbook. */
export function isInFolder({ name }: { readonly name: string }): boolean {
  return !name.includes('/') && !name.startsWith('~$');
}

/** The warning for a link that would have been part of a level. */
export function describeLink(name: string): string {
  return describeAt({ file: name }, 'it is a link, so it was passed over. Put a copy in its place.');
}

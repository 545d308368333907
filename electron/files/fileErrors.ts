import { messageOf } from '../../src/model/core/messageOf';

const NO_PERMISSION = 'permission is denied';
const NOT_A_FOLDER = 'a file stands where a folder should be';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EISDIR: 'a folder stands where the file should be',
  EBUSY: 'another program is using it',
  EIO: 'the disk reported a fault',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'its name is too long',
};

function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function isMissing(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
}

/** Why a file could not be read or written, in words that follow a colon. */
export function causeOf(error: unknown): string {
  const code = errorCode(error);
  return code === undefined ? messageOf(error) : (CAUSES[code] ?? `the system reported ${code}`);
}

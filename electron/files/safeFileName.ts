const MAX_LENGTH = 60;
const FORBIDDEN_SOMEWHERE = /[\p{Cc}<>:"/\\|?*]+/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name that holds no folder and that every system accepts. A long one loses its start, not its extension. */
export function safeFileName(suggestion: string): string {
  const name = Array.from(suggestion.replace(FORBIDDEN_SOMEWHERE, '-'))
    .slice(-MAX_LENGTH)
    .join('')
    .replace(/^[-. ]+|[. ]+$/g, '');
  if (name === '') return 'pentacade.txt';
  return WINDOWS_DEVICE.test(name) ? `_${name}` : name;
}

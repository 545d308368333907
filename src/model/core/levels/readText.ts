import { decodeText } from './decodeText';
import type { SourceFile } from './LevelReader';
import { describeAt, errorAt, quoted } from './Place';

const LINE_FEED = 0x0a;

/** The first word that is not plain ASCII, or as much of it as is worth quoting. */
const DOUBTFUL_WORD = /\w{0,12}\P{ASCII}[^\s",;|]{0,16}/u;

/** A player's file as text. If its letters had to be guessed, a warning says so, and ends with `advice`. */
export async function readText(file: SourceFile, advice: string, warnings: string[]): Promise<string> {
  const bytes = await file.read();
  const { text, isUnicode } = decodeText(bytes);
  // One stray zero makes plain text pass for UTF-16, and then its words and its lines are lost.
  if (!/\w\w/.test(text) && bytes.filter((byte) => byte === LINE_FEED).length >= text.split('\n').length) {
    throw errorAt({ file: file.name }, `this is not a text file, or it holds a stray zero byte. ${advice}`);
  }
  const [word] = isUnicode ? [] : (DOUBTFUL_WORD.exec(text) ?? []);
  if (word !== undefined) {
    const cause = `it is not Unicode, so letters may be wrong: one word was read as ${quoted(word)}. ${advice}`;
    warnings.push(describeAt({ file: file.name }, cause));
  }
  return text;
}

// What every command shares: the project's folder, running programs, and failing with a plain message.
import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** Where the user typed the command. npm moves to the project's root before it runs a script. */
export const USER_FOLDER = (path.relative(ROOT, '.') === '' && process.env.INIT_CWD) || process.cwd();

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** A problem that the user can mend, shown without a stack trace. */
export class Failure extends Error {}

/**
 * Runs a command's body and exits with the code that it returns.
 * @param {() => number | void | Promise<number | void>} body
 */
export async function command(body) {
  try {
    process.exitCode = (await body()) ?? 0;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Set-up steps print on stderr, which leaves stdout to the program that the user asked for.
 * @type {Options}
 */
export const ON_STDERR = { stdio: ['ignore', 2, 2] };

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {number} the exit code
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) throw new Failure(`Could not run ${program}: ${error.message}`);
  return status ?? 1;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined} what it printed, unless it is missing or failed
 */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout : undefined;
}

/**
 * For a step that must succeed, and whose chatter matters only when it does not.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {string} what it printed
 */
export function runQuietly(program, args, options) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: ROOT,
    maxBuffer: Infinity,
    ...options,
    encoding: 'utf8',
  });
  if (error) throw new Failure(`Could not run ${program}: ${error.message}`);
  if (status !== 0) throw new Failure(`${path.basename(program)} failed:\n${stdout}${stderr}`.trim());
  return stdout.trim();
}

/**
 * On Windows npm is a batch file, which only a shell can start.
 * @param {string} words
 * @param {Options} [options]
 */
export function npm(words, options) {
  return run(`npm ${words}`, [], { shell: true, ...options });
}

export function isRoot() {
  return process.getuid?.() === 0;
}

// An oxlint plugin for the two rules that oxlint lacks: which folder may import which, and no `**` in a model.
import path from 'node:path';

const ROOT = path.resolve(import.meta.dirname, '../..');

/** Folders of the model and the view that every game shares. Any other folder there is a game's. */
const SHARED_FOLDERS = new Set([
  'core',
  'records',
  'replay',
  'workshop',
  'pentathlon',
  'audio',
  'screens',
  'widgets',
]);

/** Model files with no state to change, which a view may import as values. */
const STATELESS_MODEL = /^src\/model\/(core\/(geometry|sumOf|plural|time|seats)|.+\/tuning)$/;

/**
 * @typedef {{ folders: string[], packages: RegExp }} Allowance
 * @type {Record<string, Allowance>}
 */
const LAYERS = {
  'src/model/': {
    folders: ['src/model/'],
    packages: /^(zod|papaparse|fflate|fast-png|encoding-japanese|@exodus\/bytes|@e965\/xlsx)(\/|$)/,
  },
  'src/view/': { folders: ['src/view/', 'src/model/', 'assets/'], packages: /^fast-png$/ },
  'src/controller/': { folders: ['src/', 'assets/'], packages: /^$/ },
  'electron/': {
    folders: [
      'electron/',
      'src/model/records/',
      'src/model/core/messageOf/',
      'src/model/core/levels/decodeText/',
      'src/model/core/levels/fileNames/',
    ],
    packages: /./,
  },
  'cli/': {
    folders: ['cli/', 'src/model/', 'electron/files/'],
    packages: /^node:/,
  },
};

/**
 * @param {string} file a path from the project's root
 * @returns {string | undefined} the game that the file belongs to, if any
 */
function gameOf(file) {
  const folder = /^src\/(?:model|view)\/([^/]+)\//.exec(file)?.[1];
  if (folder !== undefined) return SHARED_FOLDERS.has(folder) ? undefined : folder;
  const definition = /^src\/controller\/games\/([a-z]+)(?:\/|\.ts$|$)/.exec(file)?.[1];
  return definition === 'index' ? undefined : definition;
}

/**
 * @param {string} file the importing file, from the project's root
 * @param {string} source what it imports, as written
 * @param {boolean} typesOnly
 * @returns {string | undefined} why the import is refused
 */
function refusal(file, source, typesOnly) {
  const [layer, allowed] = Object.entries(LAYERS).find(([folder]) => file.startsWith(folder)) ?? [];
  if (allowed === undefined) return undefined;
  if (!source.startsWith('.')) {
    return allowed.packages.test(source) ? undefined : `${layer} may not use the package "${source}".`;
  }

  const target = path.posix.join(path.posix.dirname(file), source);
  if (!allowed.folders.some((folder) => `${target}/`.startsWith(folder))) {
    return `${layer} may import only from ${allowed.folders.join(', ')}.`;
  }
  if (
    layer === 'src/view/' &&
    target.startsWith('src/model/') &&
    !typesOnly &&
    !STATELESS_MODEL.test(target)
  ) {
    return 'A view knows the model through `import type` alone.';
  }
  const game = gameOf(target);
  if (game !== undefined && game !== gameOf(file) && file !== 'src/controller/games/index.ts') {
    return `Only the game "${game}" and the list of games may import its files.`;
  }
  return undefined;
}

/** @typedef {{ source?: { value?: unknown } | null, importKind?: string, exportKind?: string }} ImportNode */

export default {
  meta: { name: 'layers' },
  rules: {
    imports: {
      /** @param {{ filename: string, report(problem: { node: ImportNode, message: string }): void }} context */
      create(context) {
        const file = path.relative(ROOT, context.filename).split(path.sep).join('/');
        /** @param {ImportNode} node */
        const check = (node) => {
          if (typeof node.source?.value !== 'string') return;
          const message = refusal(file, node.source.value, (node.importKind ?? node.exportKind) === 'type');
          if (message !== undefined) context.report({ node, message });
        };
        return {
          ImportDeclaration: check,
          ImportExpression: check,
          ExportNamedDeclaration: check,
          ExportAllDeclaration: check,
        };
      },
    },
    'no-exponent': {
      /** @param {{ report(problem: { node: object, message: string }): void }} context */
      create(context) {
        /** @param {{ operator: string }} node */
        const check = (node) => {
          if (!node.operator.startsWith('**')) return;
          context.report({ node, message: '`**` gives different bits on different engines. Multiply.' });
        };
        return { BinaryExpression: check, AssignmentExpression: check };
      },
    },
  },
};

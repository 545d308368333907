// Runs the real linter and compiler, with the project's own settings, on a scratch project of wrong and right files.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from '../lib/command.mjs';

const SETTINGS = [
  '.oxlintrc.json',
  'scripts/lint/layers.mjs',
  'tsconfig.base.json',
  'src/model/tsconfig.json',
];

const IMPORTS = 'layers(imports)';
const GLOBALS = 'eslint(no-restricted-globals)';
const PROPERTIES = 'eslint(no-restricted-properties)';
const EXPONENT = 'layers(no-exponent)';

const value = (source) => `export { x } from '${source}';`;
const type = (source) => `export type { X } from '${source}';`;
const use = (expression) => `export const x = ${expression};`;

const REFUSED = [
  ['src/model/core', value('../../view/GameFrame'), IMPORTS],
  ['src/model/core', type('../../view/GameFrame'), IMPORTS],
  ['src/model/core', value('../../controller/Game'), IMPORTS],
  ['src/model/core', value('../../../electron/main'), IMPORTS],
  ['src/model/core', value('node:fs'), IMPORTS],
  ['src/model/core', value('electron'), IMPORTS],
  ['src/model/core', value('lowdb'), IMPORTS],
  ['src/model/core', use("import('../../view/GameFrame')"), IMPORTS],
  ['src/model/core', "export * from '../../view/GameFrame';", IMPORTS],
  ['src/model/core', "import '../../view/GameFrame';", IMPORTS],
  ['src/view', value('../model/core/Random'), IMPORTS],
  ['src/view', type('../controller/Game'), IMPORTS],
  ['src/view', value('node:fs'), IMPORTS],
  ['src/view', value('electron'), IMPORTS],
  ['src/controller', value('../../electron/main'), IMPORTS],
  ['src/controller', value('electron'), IMPORTS],
  ['src/controller', value('lowdb'), IMPORTS],
  ['electron', value('../src/model/galaga/GalagaWorld'), IMPORTS],
  ['electron', value('../src/view/GameFrame'), IMPORTS],
  ['electron', value('../src/controller/Game'), IMPORTS],
  ['cli', value('../src/view/GameFrame'), IMPORTS],

  // No game imports another, and nothing shared imports a game.
  ['src/model/taxi', value('../galaga/GalagaWorld'), IMPORTS],
  ['src/view/taxi', value('../galaga/GalagaView'), IMPORTS],
  ['src/view/taxi', type('../../model/galaga/GalagaWorld'), IMPORTS],
  ['src/controller/games/taxi', value('../galaga'), IMPORTS],
  ['src/model/core', value('../galaga/GalagaWorld'), IMPORTS],
  ['src/view/audio', value('../galaga/sound/soundtrack'), IMPORTS],
  ['src/controller', value('./games/galaga'), IMPORTS],

  ...['Date.now()', 'performance.now()', 'window', 'document', 'process', 'setTimeout', 'globalThis'].map(
    (name) => ['src/model/galaga', use(name), GLOBALS],
  ),
  ...['random', 'sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'log', 'hypot'].map((name) => [
    'src/model/galaga',
    use(`Math.${name}`),
    PROPERTIES,
  ]),
  ['src/model/galaga', use('2 ** 0.5'), EXPONENT],
  ...['localStorage', 'indexedDB', 'fetch', 'process'].flatMap((name) => [
    ['src/view', use(name), GLOBALS],
    ['src/controller', use(name), GLOBALS],
  ]),
];

const ALLOWED = [
  ['src/model/galaga', value('../core/Random')],
  ['src/model/galaga', use('Math.sqrt(2)')],
  ['src/model/records', value('zod')],
  ['src/view/galaga', type('../../model/galaga/GalagaWorld')],
  ['src/view/galaga', value('../../model/galaga/tuning')],
  ['src/view/galaga', use('Math.random()')],
  ['src/controller', value('../view/GameFrame')],
  ['src/controller', value('../model/core/Random')],
  ['src/controller/games/galaga', value('../../../model/galaga/GalagaWorld')],
  ['electron', value('../src/model/records/Scores')],
];

const NOT_IN_A_MODEL = [
  use('document.title'),
  use('process.pid'),
  'export type X = CanvasRenderingContext2D;',
  "export { readFile } from 'node:fs';",
];

let project;

function write(file, code) {
  mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
  writeFileSync(path.join(project, file), code);
}

function runTool(tool, ...args) {
  const script = path.join(ROOT, 'node_modules', tool);
  return spawnSync(process.execPath, [script, ...args], { cwd: project, encoding: 'utf8' }).stdout;
}

beforeAll(() => {
  project = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'layers-')));
  for (const file of SETTINGS) cpSync(path.join(ROOT, file), path.join(project, file));
});

afterAll(() => rmSync(project, { recursive: true }));

describe('the linter', () => {
  const cases = [...REFUSED, ...ALLOWED];
  let diagnostics;

  function rulesBrokenBy(folder, code) {
    const index = cases.findIndex((known) => known[0] === folder && known[1] === code);
    return diagnostics.filter(({ filename }) => filename.endsWith(`Case${index}.ts`)).map(({ code }) => code);
  }

  beforeAll(() => {
    cases.forEach(([folder, code], index) => write(`${folder}/Case${index}.ts`, code));
    ({ diagnostics } = JSON.parse(runTool('oxlint/bin/oxlint', '--format', 'json')));
  }, 120_000);

  it.each(REFUSED)('in %s refuses %s', (folder, code, rule) => {
    expect(rulesBrokenBy(folder, code)).toContain(rule);
  });

  it.each(ALLOWED)('in %s allows %s', (folder, code) => {
    expect(rulesBrokenBy(folder, code)).toEqual([]);
  });
});

describe("the model's compiler settings", () => {
  let errors;

  beforeAll(() => {
    // With Node's types within reach, only the settings keep them out.
    cpSync(path.join(ROOT, 'node_modules/@types/node'), path.join(project, 'node_modules/@types/node'), {
      recursive: true,
    });
    NOT_IN_A_MODEL.forEach((code, index) => write(`src/model/Wrong${index}.ts`, code));
    write('src/model/Right.ts', use('[3, 1].toSorted()'));
    errors = runTool('typescript/bin/tsc', '-p', 'src/model');
  }, 120_000);

  it.each(NOT_IN_A_MODEL)('refuse %s', (code) => {
    expect(errors).toContain(`Wrong${NOT_IN_A_MODEL.indexOf(code)}.ts`);
  });

  it('accept plain JavaScript', () => {
    expect(errors).not.toContain('Right.ts');
  });
});

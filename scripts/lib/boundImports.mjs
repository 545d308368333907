const NAMED_IMPORT = /^import \{([^}]+)\} from (["'][^"']+["']);$/gm;

/**
 * Vitest reads an import through a getter at every use, which makes a model's inner loops several times slower. The
 * model has no import cycle and reassigns no export, so here each import is read once, into a constant.
 * @type {import('vite').Plugin}
 */
export const boundImports = {
  name: 'bound-imports',
  // By then the types are gone.
  enforce: 'post',
  transform(code, id) {
    if (!/\/src\/model\/.*(?<!\.test|\.sweep)\.ts$/.test(id)) return null;
    let count = 0;
    const bound = code.replace(NAMED_IMPORT, (_, names, source) => {
      const module = `module$${count++}`;
      return `import * as ${module} from ${source}; const {${names.replaceAll(' as ', ': ')}} = ${module};`;
    });
    // Every line stays where it was.
    return { code: bound, map: null };
  },
};

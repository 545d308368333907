// `import.meta.glob`, without the DOM types that `vite/client` would bring.
/// <reference types="vite/types/importMeta.d.ts" />

// The build fills these in, so that the main process knows the games' names without importing their rules.
declare const GAME_CATALOGUE: readonly import('./launch/catalogue').CatalogueEntry[];
declare const APP_VERSION: string;

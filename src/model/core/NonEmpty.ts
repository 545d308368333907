export type NonEmpty<Item> = readonly [Item, ...Item[]];

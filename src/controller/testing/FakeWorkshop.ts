/** The main process's shelf and the player's own files, in memory. */
export class FakeWorkshop {
  /** By the id that `readFile` takes. */
  readonly files: Uint8Array[] = [];
  readonly shelf = new Map<string, { listing: any; pack: Uint8Array }>();
  readonly removed = new Map<string, any>();
  readonly exported: { name: string; pack: Uint8Array }[] = [];
  /** By handle: a file or folder, with the content of each file that is in it or beside it. */
  readonly places: { name: string; isFolder: boolean; contents: Record<string, Uint8Array> }[] = [];
  /** What is typed in the Save dialog. Null cancels it. */
  nameToSave: string | null = 'saved.txt';
  dialogsShown = 0;

  async readFile(id) {
    return this.files[id];
  }

  async readShelf() {
    return [...this.shelf.values()].map(({ listing }) => listing);
  }

  async readLevel(id) {
    if (!this.shelf.has(id)) throw new Error('The level could not be opened.');
    return this.shelf.get(id)!.pack;
  }

  async storeLevel(listing, pack) {
    this.shelf.set(listing.id, { listing, pack: pack ?? this.shelf.get(listing.id)!.pack });
    return true;
  }

  async removeLevel(id) {
    if (this.shelf.has(id)) this.removed.set(id, this.shelf.get(id));
    this.shelf.delete(id);
    return true;
  }

  async restoreLevel(id) {
    this.shelf.set(id, this.removed.get(id));
    return true;
  }

  async exportLevel(name, pack) {
    this.exported.push({ name, pack });
    return true;
  }

  async reopen(id) {
    const { name, isFolder, contents } = this.places[id]!;
    const files = Object.entries(contents).map(([name, content]) => ({
      id: this.files.push(content) - 1,
      name,
      bytes: content.length,
    }));
    if (files.length === 0) return null;
    const stamp = JSON.stringify(Object.entries(contents).map(([name, content]) => [name, content.join()]));
    return {
      folderName: isFolder ? name : 'folder',
      chosen: isFolder ? null : name,
      files,
      handle: { id, name },
      stamp,
    };
  }

  async saveFiles({ chosen, files }, id) {
    if (id === null) {
      this.dialogsShown++;
      if (this.nameToSave === null) return null;
      id =
        this.places.push({
          name: this.nameToSave,
          isFolder: files.length > 1 || chosen === null,
          contents: {},
        }) - 1;
    }
    const place = this.places[id]!;
    for (const { name, content } of files)
      place.contents[name === chosen && !place.isFolder ? place.name : name] = content;
    return { id, name: place.name };
  }

  showFiles() {}
}

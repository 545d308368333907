import type { LevelSource } from '../../../model/core/levels/LevelReader';
import { messageOf } from '../../../model/core/messageOf';
import { MapDocument } from '../../../model/ninja/editor/MapDocument';
import { formatMap } from '../../../model/ninja/map/formatMap';
import { customLevel, mapReader, readDraft } from '../../../model/ninja/map/mapReader';
import { SHELL_SOUNDS } from '../../../view/audio/shellSounds';
import { ninjaLook } from '../../../view/ninja/look';
import { editorScene } from '../../../view/ninja/screens/editorScene';
import type { Scene } from '../../../view/widgets/WidgetLayer';
import type { LobbyExits } from '../../GameDefinition';
import type { Press } from '../../input/PressListener';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';
import { DetailsScreen } from './DetailsScreen';
import { EDITOR_KEYS, editorHints, LEAVE_MAP_CODE } from './editorKeys';
import { MapController } from './MapController';

/** The map editor's files, trials and exits. What happens on the map itself is for `MapController`. */
export class EditorScreen implements Screen {
  readonly name = 'map-editor';
  private document = new MapDocument();
  private map: MapController;

  private readonly shortcuts: Readonly<Record<string, () => void>> = {
    z: () => this.map.travel('undo'),
    Z: () => this.map.travel('redo'),
    y: () => this.map.travel('redo'),
    s: () => void this.save(),
    o: () => this.context.desktop.chooseFile(),
    enter: () => this.tryOut(),
  };

  constructor(
    private readonly context: ScreenContext,
    private readonly exits: LobbyExits,
    private readonly picker: Screen,
  ) {
    this.map = new MapController(context, this.document);
  }

  open(): void {
    this.context.frame.backdrop.showWall(ninjaLook);
    this.context.frame.screen.show(() => this.compose());
  }

  /** First drops a box that is half drawn. */
  back(): void {
    const { brush } = this.map;
    if (brush.stroke === null) this.leave();
    else this.map.chooseTool(brush.tool);
  }

  capture({ code, shift = false, shortcut, repeat }: Press): boolean {
    this.map.isShiftDown = shift;
    if (code === LEAVE_MAP_CODE) {
      this.context.frame.screen.focus('Play');
      return true;
    }
    const command = shortcut === undefined ? EDITOR_KEYS[code] : this.shortcuts[shortcut];
    const opensDialog = shortcut === 's' || shortcut === 'o';
    if (!(repeat && opensDialog)) command?.(this.map);
    return command !== undefined;
  }

  takeFile(source: LevelSource): boolean {
    if (mapReader.claims(source) === 'no') return false;
    void this.load(source);
    return true;
  }

  confirmLeaving(leave: () => void): void {
    if (!this.document.hasUnsavedWork) return leave();
    this.context.dialogs.ask({
      title: 'Save your map?',
      text: `${this.document.fileName} has changes that are not saved.`,
      accent: ninjaLook.accent,
      actions: [
        ['Cancel', () => {}],
        ['Save Map', () => void this.save().then((isSaved) => isSaved && leave())],
        ['Discard Changes', leave],
      ],
    });
  }

  private compose(): Scene {
    const { context, map, document } = this;
    return editorScene({
      draft: document.draft,
      brush: map.brush,
      window: map.window,
      gestures: map,
      commands: [
        ['New', () => this.confirmLeaving(() => this.edit(new MapDocument()))],
        ['Open', () => context.desktop.chooseFile()],
        ['Save', () => void this.save()],
        ['Size, Rules', () => this.showDetails()],
        ['Play', () => this.tryOut()],
        ['Back', () => this.leave()],
      ],
      hints: editorHints(context.hints),
      chooseCode: (code) => map.chooseCode(code),
      chooseTool: (tool) => map.chooseTool(tool),
      undo: () => map.travel('undo'),
      redo: () => map.travel('redo'),
      goTo: (cell) => map.goTo(cell),
    });
  }

  private leave(): void {
    this.confirmLeaving(() => this.exits.show(this.picker));
  }

  private edit(document: MapDocument): void {
    this.document = document;
    this.map = new MapController(this.context, document);
    this.exits.show(this);
  }

  private showDetails(): void {
    const before = this.document.draft;
    this.exits.show(
      new DetailsScreen(this.context, this.document, this, () => {
        const { width, height } = this.document.draft;
        if (width !== before.width || height !== before.height) this.map.window.fit();
        this.exits.show(this);
      }),
    );
  }

  /** The file is read first, so that a bad one costs a message and nothing else. */
  private async load(source: LevelSource): Promise<void> {
    const { notices } = this.context;
    try {
      const { draft, fileName, warnings } = await readDraft(source);
      notices.withdraw('file');
      for (const text of warnings) notices.post({ subject: 'file', tone: 'problem', text });
      this.confirmLeaving(() => this.edit(new MapDocument(draft, fileName.replace(/\.\w+$/, '.txt'))));
    } catch (error) {
      notices.post({ subject: 'file', tone: 'problem', text: messageOf(error) });
    }
  }

  private async save(): Promise<boolean> {
    const { context, document } = this;
    const { draft, fileName } = document;
    const isSaved = await context.desktop.exportText({ suggestedName: fileName, text: formatMap(draft) });
    if (isSaved) {
      document.markSaved(draft);
      context.audio.play({ effect: SHELL_SOUNDS.confirm });
      context.frame.screen.refresh();
    }
    return isSaved;
  }

  private tryOut(): void {
    const { draft, fileName, isPlayable, findings } = this.document;
    this.map.brush.cancel();
    if (isPlayable) {
      this.exits.play({ mode: mapReader.mode, level: customLevel(draft, fileName), ranked: false }, this);
      return;
    }
    this.context.dialogs.ask({
      title: 'Not playable yet',
      text: `The check says: ${findings[0]?.cause}`,
      accent: ninjaLook.accent,
      actions: [['Keep Editing', () => {}]],
    });
  }
}

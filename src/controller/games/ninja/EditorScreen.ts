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
import type { Shell } from '../../Shell';
import { DetailsScreen } from './DetailsScreen';
import { EDITOR_KEYS, editorHints, LEAVE_MAP_CODE } from './editorKeys';
import { MapHands } from './MapHands';

/** The map editor's files, trials and exits. What happens on the map itself is for `MapHands`. */
export class EditorScreen implements Screen {
  readonly name = 'map-editor';
  private document = new MapDocument();
  private hands: MapHands;

  private readonly shortcuts: Readonly<Record<string, () => void>> = {
    z: () => this.hands.travel('undo'),
    Z: () => this.hands.travel('redo'),
    y: () => this.hands.travel('redo'),
    s: () => void this.save(),
    o: () => this.shell.desktop.chooseFile(),
    enter: () => this.tryOut(),
  };

  constructor(
    private readonly shell: Shell,
    private readonly exits: LobbyExits,
    private readonly picker: Screen,
  ) {
    this.hands = new MapHands(shell, this.document);
  }

  open(): void {
    this.shell.frame.backdrop.showWall(ninjaLook);
    this.shell.frame.screen.show(() => this.compose());
  }

  /** First drops a box that is half drawn. */
  back(): void {
    const { brush } = this.hands;
    if (brush.stroke === null) this.leave();
    else this.hands.chooseTool(brush.tool);
  }

  capture({ code, shortcut, repeat }: Press): boolean {
    if (code === LEAVE_MAP_CODE) {
      this.shell.frame.screen.focus('Play');
      return true;
    }
    const command = shortcut === undefined ? EDITOR_KEYS[code] : this.shortcuts[shortcut];
    const opensDialog = shortcut === 's' || shortcut === 'o';
    if (!(repeat && opensDialog)) command?.(this.hands);
    return command !== undefined;
  }

  takeFile(source: LevelSource): boolean {
    if (mapReader.claims(source) === 'no') return false;
    void this.load(source);
    return true;
  }

  confirmLeaving(leave: () => void): void {
    if (!this.document.hasUnsavedWork) return leave();
    this.shell.dialogs.ask({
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
    const { shell, hands, document } = this;
    return editorScene({
      draft: document.draft,
      brush: hands.brush,
      window: hands.window,
      gestures: hands,
      commands: [
        ['New', () => this.confirmLeaving(() => this.edit(new MapDocument()))],
        ['Open', () => shell.desktop.chooseFile()],
        ['Save', () => void this.save()],
        ['Size, Rules', () => this.showDetails()],
        ['Play', () => this.tryOut()],
        ['Back', () => this.leave()],
      ],
      hints: editorHints(shell.devices),
      chooseCode: (code) => hands.chooseCode(code),
      chooseTool: (tool) => hands.chooseTool(tool),
      undo: () => hands.travel('undo'),
      redo: () => hands.travel('redo'),
      goTo: (cell) => hands.goTo(cell),
    });
  }

  private leave(): void {
    this.confirmLeaving(() => this.exits.show(this.picker));
  }

  private edit(document: MapDocument): void {
    this.document = document;
    this.hands = new MapHands(this.shell, document);
    this.exits.show(this);
  }

  private showDetails(): void {
    const before = this.document.draft;
    this.exits.show(
      new DetailsScreen(this.shell, this.document, this, () => {
        const { width, height } = this.document.draft;
        if (width !== before.width || height !== before.height) this.hands.window.fit();
        this.exits.show(this);
      }),
    );
  }

  /** The file is read first, so that a bad one costs a message and nothing else. */
  private async load(source: LevelSource): Promise<void> {
    const { notices } = this.shell;
    try {
      const { draft, fileName } = await readDraft(source);
      notices.withdraw('file');
      this.confirmLeaving(() => this.edit(new MapDocument(draft, fileName.replace(/\.\w+$/, '.txt'))));
    } catch (error) {
      notices.post({ subject: 'file', tone: 'problem', text: messageOf(error) });
    }
  }

  private async save(): Promise<boolean> {
    const { shell, document } = this;
    const { draft, fileName } = document;
    const isSaved = await shell.desktop.exportText({ suggestedName: fileName, text: formatMap(draft) });
    if (isSaved) {
      document.markSaved(draft);
      shell.audio.play({ effect: SHELL_SOUNDS.confirm });
      shell.frame.screen.refresh();
    }
    return isSaved;
  }

  private tryOut(): void {
    const { draft, fileName, isPlayable, findings } = this.document;
    this.hands.brush.cancel();
    if (isPlayable) {
      this.exits.play({ mode: mapReader.mode, level: customLevel(draft, fileName), ranked: false }, this);
      return;
    }
    this.shell.dialogs.ask({
      title: 'Not playable yet',
      text: `The check says: ${findings[0]?.cause}`,
      accent: ninjaLook.accent,
      actions: [['Keep Editing', () => {}]],
    });
  }
}

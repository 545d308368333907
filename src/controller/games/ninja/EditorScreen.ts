import { filesFrom, textFile, type LevelFiles } from '../../../model/core/levels/LevelFiles';
import type { LevelSource } from '../../../model/core/levels/LevelReader';
import { messageOf } from '../../../model/core/messageOf';
import { blankMap, MapDocument } from '../../../model/ninja/editor/MapDocument';
import { formatMap } from '../../../model/ninja/map/formatMap';
import type { MapDraft } from '../../../model/ninja/map/MapDraft';
import { customLevel, mapReader, readDraft } from '../../../model/ninja/map/mapReader';
import { authorIn } from '../../../model/ninja/map/settings';
import { ninjaLook } from '../../../view/ninja/look';
import { editorScene } from '../../../view/ninja/screens/editorScene';
import type { Scene } from '../../../view/widgets/WidgetLayer';
import type { Press } from '../../input/PressListener';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';
import type { Desk } from '../../workshop/Desk';
import { EditingSession, type Shortcuts } from '../../workshop/EditingSession';
import type { EditorExits } from '../../workshop/LevelKit';
import { DetailsScreen } from './DetailsScreen';
import { EDITOR_KEYS, editorHints, LEAVE_MAP_CODE } from './editorKeys';
import { MapController } from './MapController';

const GAME = 'ninja';

export function mapFiles(name: string, text: string): LevelFiles {
  return { folderName: 'maps', chosen: name, files: [textFile(name, text)] };
}

export function blankMapFiles(): LevelFiles {
  return mapFiles('my-map.txt', formatMap(blankMap()));
}

/** The map editor's files, trials and exits. What happens on the map itself is for `MapController`. */
export class EditorScreen implements Screen {
  readonly name = 'map-editor';
  private readonly session: EditingSession<MapDocument>;
  private readonly map: MapController;

  private readonly shortcuts: Shortcuts = {
    z: () => this.map.travel('undo'),
    Z: () => this.map.travel('redo'),
    y: () => this.map.travel('redo'),
    c: () => this.map.copy(),
    x: () => this.map.cut(),
    v: () => this.map.paste(),
    o: () => this.context.desktop.chooseFile(),
    enter: () => this.tryOut(),
  };

  constructor(
    private readonly context: ScreenContext,
    private readonly exits: EditorExits,
    desk: Desk,
    draft: MapDraft,
  ) {
    this.session = new EditingSession(context, desk, new MapDocument(draft), {
      noun: 'Map',
      accent: ninjaLook.accent,
    });
    this.map = new MapController(this.session);
  }

  /** On an empty yard. With `needsFile`, its first Save asks for one. */
  static blank(context: ScreenContext, exits: EditorExits, needsFile: boolean): EditorScreen {
    const desk = context.desks.forNew(GAME, blankMapFiles(), 'My Map', { needsFile });
    return new EditorScreen(context, exits, desk, blankMap());
  }

  open(): void {
    this.context.frame.backdrop.showWall(ninjaLook);
    this.context.frame.screen.show(() => this.compose());
  }

  back(): void {
    if (!this.map.letGo()) this.leave();
  }

  capture(press: Press): boolean {
    const { code, shift = false, shortcut } = press;
    this.map.isShiftDown = shift;
    if (shortcut !== undefined) return this.session.takeShortcut(press, this.shortcuts);
    if (code === LEAVE_MAP_CODE) this.context.frame.screen.focus('Play');
    EDITOR_KEYS[code]?.(this.map);
    return code === LEAVE_MAP_CODE || code in EDITOR_KEYS;
  }

  takeFile(source: LevelSource): boolean {
    if (mapReader.claims(source) === 'no') return false;
    void this.load(source);
    return true;
  }

  confirmLeaving(leave: () => void): void {
    this.session.confirmLeaving(leave);
  }

  private compose(): Scene {
    const { context, exits, map, session } = this;
    const begin = (): void => exits.show(EditorScreen.blank(context, exits, session.desk.isForFile));
    return editorScene({
      title: session.desk.title,
      draft: session.document.draft,
      brush: map.brush,
      window: map.window,
      tools: map,
      commands: [
        ['New', () => this.confirmLeaving(begin)],
        ['Open', () => context.desktop.chooseFile()],
        ['Save', () => void session.save()],
        ['Save As', () => void session.saveAs()],
        ['Size, Rules', () => this.showDetails()],
        ['Play', () => this.tryOut()],
        ['Back', () => this.leave()],
      ],
      hints: editorHints(context.hints),
    });
  }

  private leave(): void {
    this.confirmLeaving(() => this.exits.leave());
  }

  private showDetails(): void {
    const { document } = this.session;
    const before = document.draft;
    this.exits.show(
      new DetailsScreen(this.context, document, this, () => {
        const { width, height } = document.draft;
        if (width !== before.width || height !== before.height) this.map.window.fit();
        this.exits.show(this);
      }),
    );
  }

  /** The file is read first, so that a bad one costs a message and nothing else. */
  private async load(source: LevelSource): Promise<void> {
    const { context, exits } = this;
    const { notices, desks } = context;
    try {
      const { draft, fileName, warnings } = await readDraft(source);
      notices.withdraw('file');
      for (const text of warnings) notices.post({ subject: 'file', tone: 'problem', text });
      const labels = { name: customLevel(draft, fileName).name, author: authorIn(draft.comments) };
      const desk = await desks.forFile(GAME, await filesFrom(source), labels, source.handle ?? null);
      this.confirmLeaving(() => exits.show(new EditorScreen(context, exits, desk, draft)));
    } catch (error) {
      notices.post({ subject: 'file', tone: 'problem', text: messageOf(error) });
    }
  }

  private tryOut(): void {
    const { desk, document } = this.session;
    const { draft, isPlayable, findings } = document;
    this.map.brush.cancel();
    if (isPlayable) this.exits.tryOut({ mode: mapReader.mode, level: customLevel(draft, desk.title) }, this);
    else this.session.refuseTrial(findings[0]?.cause ?? '');
  }
}

import { filesFrom, textFile, type LevelFiles } from '../../../model/core/levels/LevelFiles';
import type { LevelSource } from '../../../model/core/levels/LevelReader';
import { blankMap, MapDocument } from '../../../model/ninja/editor/MapDocument';
import { formatMap } from '../../../model/ninja/map/formatMap';
import type { MapDraft } from '../../../model/ninja/map/MapDraft';
import { customLevel, mapReader, readDraft } from '../../../model/ninja/map/mapReader';
import { authorIn } from '../../../model/ninja/map/settings';
import { ninjaLook } from '../../../view/ninja/look';
import { editorScene } from '../../../view/ninja/screens/editorScene';
import type { Scene } from '../../../view/widgets/WidgetLayer';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';
import type { Desk } from '../../workshop/Desk';
import type { Shortcuts } from '../../workshop/EditingSession';
import { LevelEditor, type OpenedEditor } from '../../workshop/LevelEditor';
import type { EditorExits } from '../../workshop/LevelKit';
import { DetailsScreen } from './DetailsScreen';
import { EDITOR_KEYS, editorHints } from './editorKeys';
import { MapController } from './MapController';

const GAME = 'ninja';

export function mapFiles(name: string, text: string): LevelFiles {
  return { folderName: 'maps', chosen: name, files: [textFile(name, text)] };
}

export function blankMapFiles(): LevelFiles {
  return mapFiles('my-map.txt', formatMap(blankMap()));
}

/** The map editor's screen. What happens on the map itself is for `MapController`. */
export class EditorScreen extends LevelEditor<MapDocument> {
  readonly name = 'map-editor';
  protected readonly workpiece = new MapController(this.session, this.workArea);

  protected override readonly shortcuts: Shortcuts = {
    c: () => this.workpiece.copy(),
    x: () => this.workpiece.cut(),
    v: () => this.workpiece.paste(),
  };

  constructor(context: ScreenContext, exits: EditorExits, desk: Desk, draft: MapDraft) {
    super(context, exits, desk, new MapDocument(draft), { noun: 'Map', look: ninjaLook, reader: mapReader });
  }

  /** On an empty yard. With `needsFile`, its first Save asks for one. */
  static blank(context: ScreenContext, exits: EditorExits, needsFile: boolean): EditorScreen {
    const desk = context.desks.forNew(GAME, blankMapFiles(), 'My Map', { needsFile });
    return new EditorScreen(context, exits, desk, blankMap());
  }

  protected compose(): Scene {
    const { context, workpiece: map, session } = this;
    return editorScene({
      title: session.desk.title,
      draft: session.document.draft,
      brush: map.brush,
      window: map.window,
      tools: map,
      commands: this.commands(['Size, Rules', () => this.showDetails()]),
      hints: editorHints(context.hints),
    });
  }

  protected takeKey(code: string): boolean {
    EDITOR_KEYS[code]?.(this.workpiece);
    return code in EDITOR_KEYS;
  }

  protected play(): void {
    const { desk, document } = this.session;
    const { draft, isPlayable, findings } = document;
    this.workpiece.brush.cancel();
    if (isPlayable) this.tryOut(customLevel(draft, desk.title));
    else this.session.refuseTrial(findings[0]?.cause ?? '');
  }

  protected begin(needsFile: boolean): Screen {
    return EditorScreen.blank(this.context, this.exits, needsFile);
  }

  protected async read(source: LevelSource): Promise<OpenedEditor> {
    const { context, exits } = this;
    const { draft, fileName, warnings } = await readDraft(source);
    const labels = { name: customLevel(draft, fileName).name, author: authorIn(draft.comments) };
    const desk = await context.desks.forFile(GAME, await filesFrom(source), labels, source.handle ?? null);
    return { editor: () => new EditorScreen(context, exits, desk, draft), warnings };
  }

  private showDetails(): void {
    const { document } = this.session;
    const before = document.draft;
    this.exits.show(
      new DetailsScreen(this.context, document, this, () => {
        const { width, height } = document.draft;
        if (width !== before.width || height !== before.height) this.workpiece.window.fit();
        this.exits.show(this);
      }),
    );
  }
}

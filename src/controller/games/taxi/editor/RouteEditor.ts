import { filesFrom, sourceOfLevel } from '../../../../model/core/levels/LevelFiles';
import type { LevelSource } from '../../../../model/core/levels/LevelReader';
import { namesToSave } from '../../../../model/taxi/editor/fileNames';
import { readDraft } from '../../../../model/taxi/editor/readDraft';
import { RouteDocument } from '../../../../model/taxi/editor/RouteDocument';
import { starterFiles, TEMPLATE } from '../../../../model/taxi/editor/starters';
import { routeReader } from '../../../../model/taxi/routes/routeReader';
import { editorScene } from '../../../../view/taxi/editor/editorScene';
import { ROAD_KEY } from '../../../../view/taxi/editor/RoadCanvas';
import { taxiMarquee } from '../../../../view/taxi/marquee';
import type { Scene } from '../../../../view/widgets/WidgetLayer';
import type { Screen } from '../../../screens/Screen';
import type { ScreenContext } from '../../../screens/ScreenContext';
import type { Desk } from '../../../workshop/Desk';
import { LevelEditor, type OpenedEditor } from '../../../workshop/LevelEditor';
import type { EditorExits } from '../../../workshop/LevelKit';
import { DRIVE_CODE, EDITOR_KEYS, editorHints } from './editorKeys';
import { RoadController } from './RoadController';
import { SettingsScreen } from './SettingsScreen';

const GAME = 'taxi';

/** The route editor's screen. What happens on the road itself is for `RoadController`. */
export class RouteEditor extends LevelEditor<RouteDocument> {
  readonly name = 'route-editor';
  protected readonly workpiece = new RoadController(this.session, this.workArea);

  private constructor(context: ScreenContext, exits: EditorExits, desk: Desk, document: RouteDocument) {
    super(context, exits, desk, document, { noun: 'Route', look: taxiMarquee, reader: routeReader });
  }

  /** With `needsFile`, its first Save asks for a folder. */
  static onTemplate(context: ScreenContext, exits: EditorExits, needsFile: boolean): RouteEditor {
    const desk = context.desks.forNew(GAME, starterFiles(TEMPLATE), 'My Route', { needsFile });
    return new RouteEditor(context, exits, desk, new RouteDocument(TEMPLATE));
  }

  /** The folder that it came from is looked at too, for the names that its neighbours have taken. A long route is slow to read, so pass it if it has been. */
  static async onDesk(
    context: ScreenContext,
    exits: EditorExits,
    desk: Desk,
    read?: Awaited<ReturnType<typeof readDraft>>,
  ): Promise<RouteEditor> {
    const { draft, files } = read ?? (await readDraft(sourceOfLevel(desk.pack)));
    const names = await namesToSave(files, (await desk.reopen())?.source.files ?? []);
    return new RouteEditor(context, exits, desk, new RouteDocument(draft, names));
  }

  protected compose(): Scene {
    const { context, exits, workpiece: road, session } = this;
    const { desk, document } = session;
    const showSettings = (): void => {
      road.hand.up();
      exits.show(new SettingsScreen(context, document, this, () => exits.show(this)));
    };
    return editorScene({
      title: [...new Set([this.title, desk.handle?.name ?? this.title])].join(' · '),
      survey: document.survey,
      hand: road.hand,
      window: road.window,
      gestures: road,
      commands: this.commands(['Settings', showSettings]),
      hints: editorHints(context.hints),
      onDriveFromHere: () => this.driveFrom(road.window.taxiY),
      onTyped: () => context.frame.screen.focus(ROAD_KEY),
    });
  }

  protected takeKey(code: string): boolean {
    if (code === DRIVE_CODE) this.driveFrom(this.workpiece.window.taxiY);
    EDITOR_KEYS[code]?.(this.workpiece);
    return code === DRIVE_CODE || code in EDITOR_KEYS;
  }

  protected play(): void {
    this.driveFrom(this.session.document.draft.taxi.y);
  }

  protected begin(needsFile: boolean): Screen {
    return RouteEditor.onTemplate(this.context, this.exits, needsFile);
  }

  protected async read(source: LevelSource): Promise<OpenedEditor> {
    const { context, exits } = this;
    const read = await readDraft(source);
    const { files, name, settings, warnings } = read;
    const parts = await filesFrom(source, [files.objects.name, files.weather?.name ?? '']);
    const desk = await context.desks.forFile(
      GAME,
      parts,
      { name, author: settings.author ?? '' },
      source.handle ?? null,
    );
    const editor = await RouteEditor.onDesk(context, exits, desk, read);
    return { editor: () => editor, warnings };
  }

  /** Most routes' files have the same name, so it goes by its own. */
  private get title(): string {
    const { desk, document } = this.session;
    return document.labels.name || desk.pack.name;
  }

  private driveFrom(y: number): void {
    this.workpiece.release();
    this.workpiece.hand.up();
    this.tryOut(this.session.document.toLevelFrom(y, this.title));
  }
}

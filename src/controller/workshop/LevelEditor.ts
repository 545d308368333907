import type { LevelData } from '../../model/core/GameRules';
import type { Rect } from '../../model/core/geometry';
import type { LevelReader, LevelSource } from '../../model/core/levels/LevelReader';
import { messageOf } from '../../model/core/messageOf';
import type { EditedDocument } from '../../model/workshop/EditedDocument';
import type { Marquee } from '../../view/GameLook';
import type { Action } from '../../view/screens/parts';
import { workAreaIn } from '../../view/screens/workshop/editorFrame';
import type { Scene } from '../../view/widgets/WidgetLayer';
import type { LobbyExits } from '../GameDefinition';
import { PAD, padCode } from '../input/codes';
import type { Press } from '../input/PressListener';
import type { Screen } from '../screens/Screen';
import type { ScreenContext } from '../screens/ScreenContext';
import type { Desk } from './Desk';
import { EditingSession, type Shortcuts } from './EditingSession';
import type { EditorExits } from './LevelKit';

/** The level keeps the pad's arrows, so this takes the focus off it, as Tab does. */
export const TO_BUTTONS_CODE = padCode(PAD.y);

/** What kind of level an editor is for. */
export interface EditorKind {
  /** Such as "Map". */
  readonly noun: string;
  readonly look: Marquee;
  readonly reader: LevelReader;
}

/** What works on the level itself. */
export interface Workpiece {
  isShiftDown: boolean;
  travel(way: 'undo' | 'redo'): void;
  /** Drops what is half done. False if nothing was. */
  letGo(): boolean;
}

/** An editor on a file that has been read, and what was odd in that file. */
export interface OpenedEditor {
  readonly editor: () => Screen;
  readonly warnings: readonly string[];
}

/** For an editor that is opened from a game's own screen, and goes back to it. */
export function exitsFromLobby(exits: LobbyExits, lobby: Screen): EditorExits {
  return {
    tryOut: (choice, from) => exits.play({ ...choice, ranked: false }, from),
    show: (screen) => exits.show(screen),
    leave: () => exits.show(lobby),
  };
}

/** The screen of any editor: its commands, shortcuts, files and exits. */
export abstract class LevelEditor<Document extends EditedDocument<unknown>> implements Screen {
  abstract readonly name: string;
  protected readonly session: EditingSession<Document>;
  protected abstract readonly workpiece: Workpiece;
  /** Besides those that every editor has. */
  protected readonly shortcuts: Shortcuts = {};
  protected readonly workArea = (): Rect => workAreaIn(this.context.frame.visibleStage);

  constructor(
    protected readonly context: ScreenContext,
    protected readonly exits: EditorExits,
    desk: Desk,
    document: Document,
    private readonly kind: EditorKind,
  ) {
    this.session = new EditingSession(context, desk, document, { noun: kind.noun, accent: kind.look.accent });
  }

  open(): void {
    this.context.frame.backdrop.showWall(this.kind.look);
    this.context.frame.screen.show(() => this.compose());
  }

  back(): void {
    if (!this.workpiece.letGo()) this.leave();
  }

  capture(press: Press): boolean {
    const { workpiece, context } = this;
    const { code, shift = false, shortcut, typing } = press;
    workpiece.isShiftDown = shift;
    if (shortcut !== undefined) {
      return this.session.takeShortcut(press, {
        z: () => workpiece.travel('undo'),
        Z: () => workpiece.travel('redo'),
        y: () => workpiece.travel('redo'),
        o: () => context.desktop.chooseFile(),
        enter: () => this.play(),
        ...this.shortcuts,
      });
    }
    if (code !== TO_BUTTONS_CODE) return !typing && this.takeKey(code);
    context.frame.screen.focus('Play');
    return true;
  }

  takeFile(source: LevelSource): boolean {
    if (this.kind.reader.claims(source) === 'no') return false;
    void this.load(source);
    return true;
  }

  confirmLeaving(leave: () => void): void {
    this.session.confirmLeaving(leave);
  }

  protected abstract compose(): Scene;

  /** True if it is one of the editor's own. */
  protected abstract takeKey(code: string): boolean;

  protected abstract play(): void;

  /** Another editor, on a template. With `needsFile`, its first Save asks for one. */
  protected abstract begin(needsFile: boolean): Screen;

  /** Rejects with a message for the player. */
  protected abstract read(source: LevelSource): Promise<OpenedEditor>;

  /** Along the top. `settings` opens the level's form. */
  protected commands(settings: Action): Action[] {
    const { context, exits, session } = this;
    return [
      ['New', () => this.confirmLeaving(() => exits.show(this.begin(session.desk.isForFile)))],
      ['Open', () => context.desktop.chooseFile()],
      ['Save', () => void session.save()],
      ['Save As', () => void session.saveAs()],
      settings,
      ['Play', () => this.play()],
      ['Back', () => this.leave()],
    ];
  }

  protected tryOut(level: LevelData): void {
    this.exits.tryOut({ mode: this.kind.reader.mode, level }, this);
  }

  private leave(): void {
    this.confirmLeaving(() => this.exits.leave());
  }

  /** The file is read first, so that a bad one costs a message and nothing else. */
  private async load(source: LevelSource): Promise<void> {
    const { screens, notices } = this.context;
    const complain = (text: string): void => notices.post({ subject: 'file', tone: 'problem', text });
    try {
      notices.withdraw('file');
      await screens.unlessLeft(this.read(source), ({ editor, warnings }) => {
        for (const text of warnings) complain(text);
        this.confirmLeaving(() => this.exits.show(editor()));
      });
    } catch (error) {
      complain(messageOf(error));
    }
  }
}

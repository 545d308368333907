import { EventQueue } from '../core/EventQueue';
import { Random } from '../core/Random';
import { Fight } from './Fight';
import { Hero } from './Hero';
import { Journey } from './Journey';
import { Memory } from './Memory';
import { Narration } from './Narration';
import { Choice } from './panels/Choice';
import { Journal } from './panels/Journal';
import { Menu } from './panels/Menu';
import { SceneMap } from './panels/SceneMap';
import { Actions } from './play/Actions';
import { Checkpoint } from './play/Checkpoint';
import { Dialogue } from './play/Dialogue';
import { Exploring } from './play/Exploring';
import { Fighting } from './play/Fighting';
import { Walking } from './play/Walking';
import { PlayState } from './PlayState';

/** Every class that a world's fields can lead to. */
export const SNAPSHOT_CLASSES = {
  Actions,
  Checkpoint,
  Choice,
  Dialogue,
  EventQueue,
  Exploring,
  Fight,
  Fighting,
  Hero,
  Journal,
  Journey,
  Memory,
  Menu,
  Narration,
  PlayState,
  Random,
  SceneMap,
  Walking,
};

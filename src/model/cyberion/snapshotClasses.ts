import { EventQueue } from '../core/EventQueue';
import { Random } from '../core/Random';
import { Fight } from './Fight';
import { Hero } from './Hero';
import { Journey } from './Journey';
import { Narration } from './Narration';
import { Journal } from './panels/Journal';
import { Menu } from './panels/Menu';
import { SceneMap } from './panels/SceneMap';
import { Actions } from './play/Actions';
import { Checkpoint } from './play/Checkpoint';
import { Exploring } from './play/Exploring';
import { Fighting } from './play/Fighting';
import { Walking } from './play/Walking';
import { PlayState } from './PlayState';

/** Every class that a world's fields can lead to. */
export const SNAPSHOT_CLASSES = {
  Actions,
  Checkpoint,
  EventQueue,
  Exploring,
  Fight,
  Fighting,
  Hero,
  Journal,
  Journey,
  Menu,
  Narration,
  PlayState,
  Random,
  SceneMap,
  Walking,
};

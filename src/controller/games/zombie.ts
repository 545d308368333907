import type { EscapeEvent } from '../../model/zombie/escape/EscapeEvent';
import type { EscapeWorld } from '../../model/zombie/escape/EscapeWorld';
import { zombieRules } from '../../model/zombie/rules';
import type { ZombieEvent } from '../../model/zombie/ZombieEvent';
import type { ZombieInput } from '../../model/zombie/ZombieInput';
import type { ZombieWorld } from '../../model/zombie/ZombieWorld';
import { zombieLook } from '../../view/zombie/look';
import type { GameDefinition } from '../GameDefinition';
import { ACTIONS, type Action } from './zombie/actions';
import { readInput } from './zombie/readInput';
import { TitleScreen } from './zombie/TitleScreen';

export const zombie: GameDefinition<
  ZombieWorld | EscapeWorld,
  ZombieInput,
  ZombieEvent | EscapeEvent,
  Action
> = {
  rules: zombieRules,
  look: zombieLook,
  actions: ACTIONS,
  lobby: (context, mode, exits) => new TitleScreen(context, zombie, mode, exits),
  readInput,
};

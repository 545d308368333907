// The events' own maps. Stored results are only inputs, so a released one must never change.
import type { Yard } from './Yard';

export const GARDEN: Yard = {
  picture: `
    %%%%%%%%%%%%%%%%%%%%%%%
    %P"".""i"".,""."".i""%%
    %""..oooo111oooooo..""%
    %%"".""~~"".""."",""""%
    %%%%%%%%%%%%%%%%%%%%""%
    %""i""."".WW"".""i""""%
    %"".o222ooooooooooo.""%
    %""""."".""~~"".""."%%%
    %""%%%%%%%%%%%%%%%%%%%%
    %""""i"",""%%%"".""i""%
    %..ooo33oo"""""oo44o."%
    %,""."".""..%%""."".""%
    %%%%%%%%%%%%%%%%%%%%i"%
    %%%%%%%%%%%%%%%%%Z.,.,%
    %%%%%%%%%%%%%%%%%%%%%%%`,
  deals: { 1: 'Mo', 2: 'Mo', 3: 'Fo', 4: 'Mo' },
  settings: [
    'sight: lines',
    'smoke: 0',
    'logs: 0',
    'par: 24',
    'hint: One shout, and it is over. Wait in the grass, and go on behind their backs.',
  ],
};

export const ROUND_UP: Yard = {
  picture: `
    HHHHHHHHHHHHHHHHHHHHHHH
    H2___i_____t_____i___2H
    H_HHH_HHHH_H_HHHH_HHH_H
    H_HHH_HHHH_H_HHHH_HHH_H
    H__1_____1___1_____1__H
    HH_HH_#_HHH_HHH_#_HH_HH
    H__HH_#____1____#_HH__H
    Ht____i_##_P_##_i____tH
    H__HH_#____1____#_HH__H
    HH_HH_#_HHH_HHH_#_HH_HH
    H__1_____1___1_____1__H
    H_HHH_HHHH_H_HHHH_HHH_H
    H_HHH_HHHH_H_HHHH_HHH_H
    H2___i_____t_____i___2H
    HHHHHHHHHHHHHHHHHHHHHHH`,
  deals: { 1: 'TTTTTT_', 2: 'MMM_' },
  settings: [
    'smoke: 0',
    'spawn-count: 12',
    'spawn-every: 4',
    'target-ticks: 22',
    'monster-ticks: 28',
    'par: 30',
    'hint: The baskets never run dry. Keep moving, and keep a house between you and Yoru.',
  ],
};

export const CROWD: Yard = {
  picture: `
    #######################
    #1...i.....m.....i...1#
    #.%%...##.....##...%%.#
    #.%%.,.##..%..##.,.%%.#
    #..........%..........#
    #..##..WWWWWWWWW..##..#
    #..##..WWW,i,WWW..##..#
    #2..i..WWW.T.WWW..i..2#
    #..##..WWW,.,WWW..##..#
    #..##..WWWWWWWWW..##..#
    #.....................#
    #.%%.,.##..P..##.,.%%.#
    #.%%...##.....##...%%.#
    #1...i.....2.....i...1#
    #######################`,
  deals: { 1: 'MMmm', 2: 's.' },
  settings: [
    'smoke: 1',
    'spawn-count: 12',
    'spawn-every: 5',
    'monster-ticks: 22',
    'par: 45',
    'hint: Kinkan is only here to watch. Gather them behind you, and save the smoke for when there is no gap.',
  ],
};

export const SHRINE: Yard = {
  picture: `
    #######################
    #Z#i..""..2.2..""..i###
    ###.oo1ooo1ooo1ooo1.""#
    #"".o"%%""...""%%"o.2.#
    #.2.1"%%..3.3..%%"1...#
    #...o..i.#"""#.i..o.""#
    #""S"".3..S"".3.""S"..#
    #...o...."""P""...o.2.#
    #.2.1".3.#"""#.3."1...#
    #"".o"%%..3.3..%%"o.""#
    #...o"%%""...""%%"o...#
    #"".1ooo1ooo1ooo1oo.""#
    #i...""...2.2..""....i#
    #######################`,
  deals: { 1: 'MMMMMFFFo', 2: 'SSSSS.', 3: 'L.' },
  settings: [
    'sight: lines',
    'smoke: 0',
    'logs: 0',
    'monster-ticks: 20',
    'par: 25',
    'hint: Let that copy sleep. Each scroll lasts six seconds: end one run beside the next scroll.',
  ],
};

export const WARREN: Yard = {
  picture: `
    %%%%%%%%%%%%%%%%%%%%%%%
    %1.1.""1.i.1"".1.i.1.1%
    %..oo2oo."".oo3oo.""..%
    %1.o%%%o1"".o%%%o.1"".%
    %""2%%%o.%%.3%%%o.%%.1%
    %1.oo2oo.%%1oo3oo.%%..%
    %..""1."".""."".1""..1%
    %1i."".1."P"".1.""i.""%
    %.""1.""."""."".1.""1.%
    %.%%.oo4oo.1%%.oo5oo..%
    %1%%.o%%%o..%%.o%%%5.1%
    %.""1o%%%4.""1.o%%%o""%
    %..""ooo4o."".1oo5oo..%
    %1.i.1"".1.i.""..1.i.1%
    %%%%%%%%%%%%%%%%%%%%%%%`,
  deals: { 1: `${'Z'.repeat(30)}.`, 2: 'Lo', 3: 'Lo', 4: 'Lo', 5: 'Lo' },
  settings: [
    'sight: lines',
    'smoke: 0',
    'logs: 0',
    'monster-ticks: 22',
    'par: 25',
    'hint: A hare hears only steps inside his ring. Stand still, or keep to the grass.',
  ],
};

export const GATES: Yard = {
  picture: `
    ###################
    #P"""""...1...i####
    ###""...........M.#
    ###i"..1.1.....##"#
    #################"#
    ####i...2...""""dZ#
    #.M...........""###
    #"##.....2.2..i"###
    #"#################
    #Zd""""...3...i####
    ###""...........M.#
    ###i"..3.3.....##Z#
    ###################`,
  deals: { 1: ',.', 2: ',.', 3: ',.' },
  settings: [
    'sight: lines',
    'smoke: 0',
    'logs: 2',
    'par: 30',
    'hint: Throw with {decoy} from the end of the grass, and run past while he stares.',
  ],
};

export const ISLES: Yard = {
  picture: `
    WWWWWWWWWWWWWWWWWWWWWWW
    W1."iWWW"1...1"WWWi".1W
    W"""".===.o2o.===."""1W
    W.%.1WWW""o%2""WWW1.%.W
    W""."WWWW"o2o"WWWW""..W
    WW=WWWWWWWW=WWWWWWWW=WW
    W""iWWW"1."."1."WWWi""W
    WP"".===..3o3..===.""RW
    W""1WWW"1.o%o.1"WWW1""W
    WW=WWWWW""3o3""WWWWW=WW
    W..""WWWWWW=WWWWWW""..W
    W.%.1WWW"".O.""WWW1.%.W
    W."""".===...===."""..W
    W1."iWWW"1.i.1"WWWi".1W
    WWWWWWWWWWWWWWWWWWWWWWW`,
  deals: { 1: 'ZZZZZZZZZZZZZZZZZ.', 2: 'Mo', 3: 'Fo' },
  settings: [
    'sight: lines',
    'smoke: 0',
    'logs: 1',
    'rival-ticks: 30',
    'monster-ticks: 24',
    'par: 20',
    'hint: The gold mark shows whom Yoru wants next. Leave him that one.',
  ],
};

export const COURT: Yard = {
  picture: `
    ###################
    #P"".i.""...""..i.#
    #""..oooooooooo.""#
    #..."o"%%"""%%o"..#
    #""..o.%%.i.%%o.""#
    #..""o""."""."o"..#
    #i...o".."O"."o..i#
    #..""o""."""."o"..#
    #""..o.%%.i.%%o.""#
    #..."o"%%"""%%o"..#
    #""..oooo1111oo.""#
    #.i.""...""..""..i#
    ###################`,
  deals: { 1: 'Yo' },
  settings: [
    'sight: lines',
    'smoke: 0',
    'logs: 0',
    'monster-ticks: 22',
    'par: 25',
    'hint: Come at him from behind. After each touch he is far off, in another mask.',
  ],
};

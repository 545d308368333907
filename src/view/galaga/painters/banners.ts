import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { MothershipKind, StageKind } from '../../../model/galaga/kinds';
import { MOTHERSHIP } from '../../../model/galaga/motherships/tuning';
import type { ChallengeResult } from '../../../model/galaga/stages/ChallengeStage';
import { CHALLENGE, FIELD, NEWCOMERS, STAGE } from '../../../model/galaga/tuning';
import { SECTOR_NAMES } from '../../../model/galaga/voyage/tuning';
import type { Voyage } from '../../../model/galaga/voyage/Voyage';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { ALARM_TEXT, GOLD_TEXT, ICE_TEXT } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { fighterSheet } from '../sheets';
import { SECTOR_WORDS } from '../voyage/wording';

const CENTRE_X = FIELD.width / 2;
const MIDDLE_Y = 146;
/** Where the ship was, which leaves its captor in plain sight. */
const LOW_Y = 236;
const OPEN_TICKS = 8;
const HEADING_PX = 26;
const LINE_PX = 11;
const PORTRAIT_X = 34;
const RESULT_LINE_TICKS = 40;

type Newcomer = (typeof NEWCOMERS)[number]['kind'];

/** Short enough for one line. */
const ADVICE: Record<Newcomer | MothershipKind, string> = {
  lancer: 'SHOOT ITS MISSILES DOWN',
  minelayer: 'SHOOT ITS MINES EARLY',
  warden: 'IT TAKES FOUR HITS',
  hive: 'HER PODS HATCH DRONES',
  dreadnought: 'SHOOT OFF ITS TURRETS',
  oracle: 'HIT THE EYE WHILE OPEN',
  crusher: 'FIRE BETWEEN ITS CLAWS',
  angler: 'SHOOT OUT ITS LURE',
  firebird: 'CLIP ITS WINGS',
  serpent: 'BREAK ITS COILS FIRST',
  queen: 'BREAK HER FOUR EGGS',
};

interface Notice {
  readonly heading: string;
  readonly colours: readonly string[];
  readonly lines?: readonly string[];
  readonly y?: number;
  /** Shown on each side of the heading. */
  readonly portrait?: Newcomer | 'jailer';
}

const CARAVAN_NOTICE: Notice = {
  heading: 'CARAVAN',
  colours: GOLD_TEXT,
  lines: ['FIVE MINUTES TO SCORE', 'QUICK KILLS BUILD A CHAIN'],
};

/** Whatever the middle of the field has to say. */
export function drawBanner(drawContext: GalagaDrawContext): void {
  const { banner, ending, field, voyage, victory } = drawContext.world;
  if (victory !== null && ending !== null) return;
  if (ending !== null) {
    const { shots, hits, hitRatio } = field.stats;
    const lines = [`${hits} OF ${shots} SHOTS HIT`, `HIT RATIO ${Math.round(hitRatio * 100)}%`];
    const title =
      ending === 'timeUp'
        ? { heading: 'TIME UP', colours: GOLD_TEXT }
        : { heading: 'GAME OVER', colours: ALARM_TEXT };
    drawNotice(drawContext, { ...title, lines }, drawContext.ticksSinceEnd);
  } else if (banner?.name === 'stage') {
    drawNotice(
      drawContext,
      voyage !== null && banner.kind === 'swarm'
        ? sectorNotice(voyage)
        : stageNotice(banner.stage, banner.kind, field.mode),
      Math.min(banner.ticks, STAGE.introTicks - banner.ticks),
    );
  } else if (banner?.name === 'results') {
    drawNotice(drawContext, resultsNotice(banner, banner.ticks), banner.ticks);
  } else if (banner?.name === 'captured') {
    const lines = ['SHOOT ITS CAPTOR IN FLIGHT'];
    drawNotice(drawContext, { heading: 'CAPTURED', colours: ALARM_TEXT, lines, y: LOW_Y }, banner.ticks);
  } else if (banner?.name === 'ready') {
    drawNotice(drawContext, { heading: 'READY', colours: ICE_TEXT }, banner.ticks);
  } else if (field.mothership?.state.name === 'arriving') {
    const { kind, stateTicks } = field.mothership;
    const notice = { heading: kind, colours: ALARM_TEXT, lines: [ADVICE[kind]] };
    drawNotice(drawContext, notice, Math.min(stateTicks, MOTHERSHIP.arriveTicks - stateTicks));
  }
}

/** The first stage of a sector names it and says how to fly it; the second tells of its lifeboat. */
function sectorNotice({ sector, step, stageName }: ReadOnly<Voyage>): Notice {
  if (step === 0)
    return { heading: SECTOR_NAMES[sector], colours: GOLD_TEXT, lines: [SECTOR_WORDS[sector].advice] };
  const heading = `STAGE ${stageName}`;
  if (step > 1) return { heading, colours: ICE_TEXT };
  return {
    heading,
    colours: ICE_TEXT,
    lines: ['SHOOT DOWN THE JAILER', 'AND CATCH ITS LIFEBOAT'],
    portrait: 'jailer',
  };
}

function stageNotice(
  stage: number,
  kind: StageKind,
  { hasExtras, limitTicks }: { readonly hasExtras: boolean; readonly limitTicks: number | null },
): Notice {
  if (stage === 1 && limitTicks !== null) return CARAVAN_NOTICE;
  switch (kind) {
    case 'swarm': {
      const portrait = NEWCOMERS.find(({ fromStage }) => hasExtras && fromStage === stage)?.kind;
      const lines = portrait === undefined ? [] : [`NEW: THE ${portrait}`, ADVICE[portrait]];
      return { heading: `STAGE ${stage}`, colours: ICE_TEXT, lines, portrait };
    }
    case 'challenge':
      return { heading: 'CHALLENGE', colours: GOLD_TEXT, lines: [`HIT ALL ${CHALLENGE.targets}`] };
    case 'mothership':
      return { heading: 'WARNING', colours: ALARM_TEXT, lines: ['MOTHERSHIP APPROACHING'] };
  }
}

/** The hits are counted up, and then the bonus is told. */
function resultsNotice({ hits, bonus, perfect }: ChallengeResult, ticks: number): Notice {
  const counted = Math.min(hits, Math.floor((hits * ticks) / RESULT_LINE_TICKS));
  const isTold = ticks > RESULT_LINE_TICKS * 1.5;
  return {
    heading: perfect && isTold ? 'PERFECT!' : 'RESULTS',
    colours: perfect && isTold ? GOLD_TEXT : ICE_TEXT,
    lines: [`HITS ${counted} OF ${CHALLENGE.targets}`, isTold ? `BONUS ${bonus}` : ''],
  };
}

/** A ribbon across the field, which opens from its middle over the first few of its `ticks`. */
function drawNotice(
  { context, ticks: viewTicks }: GalagaDrawContext,
  { heading, colours, lines = [], y = MIDDLE_Y, portrait }: Notice,
  ticks: number,
): void {
  const open = Math.min(1, ticks / OPEN_TICKS);
  const half = Math.round(((HEADING_PX + lines.length * LINE_PX) / 2) * open);
  const top = y - half;
  context.fillStyle = `${PALETTE.ink}d0`;
  context.fillRect(0, top, FIELD.width, half * 2);
  context.fillStyle = `${colours.at(-1)}48`;
  for (let inset = 0; inset < CENTRE_X * open; inset += 18) {
    for (const edge of [top - 1, top + half * 2]) context.fillRect(inset, edge, FIELD.width - inset * 2, 1);
  }
  if (open < 1) return;

  const style = { align: 'centre', outline: PALETTE.ink } as const;
  FONT.draw(context, heading, CENTRE_X, top + 6, { ...style, colour: colours, scale: 2 });
  if (portrait !== undefined)
    for (const x of [PORTRAIT_X, FIELD.width - PORTRAIT_X])
      fighterSheet.draw(context, portrait, x, top + HEADING_PX / 2, { frame: viewTicks / 12 });
  for (const [row, line] of lines.entries()) {
    FONT.draw(context, line, CENTRE_X, top + HEADING_PX - 1 + row * LINE_PX, {
      ...style,
      colour: PALETTE.mist,
    });
  }
}

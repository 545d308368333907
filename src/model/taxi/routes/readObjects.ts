import { clamp, type Vector } from '../../core/geometry';
import { isGridOfNumbers } from '../../core/levels/isGridOfNumbers';
import { errorAt, quoted } from '../../core/levels/Place';
import { looksLikeNumber } from '../../core/levels/readNumber';
import { ROUTE_LIMITS, TAXI } from '../tuning';
import { doubtAcross, doubtAlong } from './reach';
import { plain, readRows, type RouteTable, type RowFormat, type TextFile } from './readRows';
import type { Booking } from './Route';
import type { Layout } from './RoutePlan';
import type { RouteRow } from './RouteRow';

type Kind = 'TAXI' | 'DRIVER' | 'PASSENGER' | 'COIN' | 'INVINCIBLE_POWER';
type Field = 'x' | 'y' | 'priority' | 'endX' | 'yDistance' | 'hasUmbrella';
type Row = RouteRow<Kind, Field>;

export interface ObjectsRead {
  /** Its placements are in the order of their rows. */
  readonly road: Omit<Layout, 'showers'>;
  readonly table: RouteTable<Kind, Field>;
}

export const OBJECTS_FORMAT: RowFormat<Kind, Field> = {
  kinds: { TAXI: 'y', DRIVER: 'y', PASSENGER: 'hasUmbrella', COIN: 'y', INVINCIBLE_POWER: 'y' },
  fields: ['x', 'y', 'priority', 'endX', 'yDistance', 'hasUmbrella'],
  synonyms: { invincibility: 'INVINCIBLE_POWER', invincible: 'INVINCIBLE_POWER' },
};

/** Reads gameObjects.csv. What is odd but playable is added to `warnings`; anything else is thrown. */
export function readObjects(file: TextFile, warnings: string[]): ObjectsRead {
  if (file.text.trim() === '') throw errorAt({ file: file.name }, 'it is empty.');
  if (isGridOfNumbers(file.text) && !/\btaxi\W+\d/i.test(file.text)) {
    throw errorAt(
      { file: file.name },
      'it holds rows of numbers alone, but each row of a route begins with a word such as TAXI.',
    );
  }
  const table = readRows(file, OBJECTS_FORMAT, warnings);
  const { rows } = table;
  const taxiRow = onlyOne('TAXI', rows);
  if (taxiRow === undefined)
    throw errorAt({ file: file.name }, 'a route needs a row for the taxi, such as TAXI,500,600.');

  const written = positionOf(taxiRow);
  const taxi = { x: clamp(written.x, TAXI.minX, TAXI.maxX), y: written.y };
  if (taxi.x !== written.x)
    warnings.push(taxiRow.warning('x', `the taxi is off the road, so it starts at ${taxi.x}.`));

  const placements = rows.flatMap((row): Layout['placements'] => {
    if (row.kind === 'PASSENGER') return [readPassenger(row, taxi, warnings)];
    if (row.kind === 'TAXI' || row.kind === 'DRIVER') return [];
    return [{ kind: row.kind === 'COIN' ? 'coin' : 'invincibility', ...positionOf(row) }];
  });
  warnings.push(...doubtsAboutUmbrellas(rows));
  if (!rows.some(({ kind }) => kind === 'PASSENGER'))
    warnings.push(`${file.name}: it has no passengers, so it cannot be won.`);
  return { road: { taxi, driver: readDriver(onlyOne('DRIVER', rows), written, taxi), placements }, table };
}

function positionOf(row: Row): Vector {
  return { x: row.pixel('x'), y: row.pixel('y') };
}

function isSamePlace(a: Vector, b: Vector): boolean {
  return a.x === b.x && a.y === b.y;
}

/** A repeat of the same row is harmless, but of two different ones neither can be preferred. */
function onlyOne(kind: Kind, rows: readonly Row[]): Row | undefined {
  const [first, ...others] = rows.filter((row) => row.kind === kind);
  if (first === undefined) return undefined;
  const rival = others.find((row) => !isSamePlace(positionOf(row), positionOf(first)));
  if (rival !== undefined)
    throw rival.refusal('x', `a route has one ${kind}, and row ${first.row} puts it elsewhere.`);
  return first;
}

function readDriver(row: Row | undefined, writtenTaxi: Vector, taxi: Vector): Vector {
  if (row === undefined) return taxi;
  const driver = positionOf(row);
  if (Math.abs(driver.y - taxi.y) > ROUTE_LIMITS.driverFromTaxiPx) {
    throw row.refusal(
      'y',
      `the driver must start within ${ROUTE_LIMITS.driverFromTaxiPx} of the taxi's y, ${taxi.y}.`,
    );
  }
  return isSamePlace(driver, writtenTaxi) ? taxi : driver;
}

function readPassenger(row: Row, taxi: Vector, warnings: string[]): Booking {
  const { x, y } = positionOf(row);
  const priority = row.whole('priority');
  if (priority !== 1 && priority !== 2 && priority !== 3)
    throw row.refusal('priority', `it must be 1, 2 or 3, not ${priority}.`);
  const endX = row.pixel('endX');
  const yDistance = row.whole('yDistance');
  if (yDistance < 0)
    throw row.refusal('yDistance', `it cannot be negative, as ${yDistance} is: the taxi has no reverse.`);

  const [across, along] = [doubtAcross(x), doubtAlong(y, taxi)];
  if (across !== null) warnings.push(row.warning('x', across));
  if (along !== null) warnings.push(row.warning('y', along));
  return { kind: 'passenger', x, y, priority, endX, yDistance, hasUmbrella: readUmbrella(row) };
}

function readUmbrella(row: Row): boolean {
  const text = row.text('hasUmbrella');
  const answer = looksLikeNumber(text) ? String(row.whole('hasUmbrella')) : plain(text);
  if (['1', 'true', 'yes', 'y'].includes(answer)) return true;
  if (['0', 'false', 'no', 'n'].includes(answer) || text === '') return false;
  throw row.refusal('hasUmbrella', `it must be 0 or 1, not ${quoted(text)}.`);
}

/** One warning for them all, since a file that lacks the column lacks it in every row. */
function doubtsAboutUmbrellas(rows: readonly Row[]): string[] {
  const [first, ...others] = rows.filter((row) => row.kind === 'PASSENGER' && row.text('hasUmbrella') === '');
  if (first === undefined) return [];
  const who = others.length === 0 ? 'this passenger has' : `this passenger and ${others.length} more have`;
  return [first.warning('hasUmbrella', `it is missing, so ${who} no umbrella. Write 0 or 1.`)];
}

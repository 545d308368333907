import { withoutGone } from '../../core/Entity';
import type { Player } from '../cast/Player';
import { cellsWith, type Grid } from '../map/MapDraft';
import type { Surroundings } from '../Surroundings';
import { Decoy } from './Decoy';
import { LOG, NIGHT_CODE, SCROLL } from './tuning';

/** A level's logs and scrolls: those that lie about, and those at work. */
export class Tricks {
  /** The cells where one lies. */
  readonly logs: number[];
  readonly scrolls: number[];
  decoys: Decoy[] = [];
  /** Until the trackers stop running from her. */
  scrollTicks = 0;

  constructor(grid: Grid) {
    this.logs = cellsWith(grid, NIGHT_CODE.log);
    this.scrolls = cellsWith(grid, NIGHT_CODE.scroll);
  }

  throwLog(from: number, to: number): void {
    this.decoys.push(new Decoy(from, to));
  }

  update(players: readonly Player[], surroundings: Surroundings): void {
    if (this.scrollTicks > 0) this.scrollTicks--;
    for (const decoy of this.decoys) {
      decoy.update(surroundings);
      if (decoy.isGone) this.logs.push(decoy.cell);
    }
    if (this.decoys.length > 0) this.decoys = withoutGone(this.decoys);
    for (const player of players) this.offerTo(player, surroundings);
  }

  private offerTo(player: Player, { emitAt, countSkill }: Surroundings): void {
    if (player.logs < LOG.mostCarried && takeFrom(this.logs, player.cell)) {
      player.addLogs(1);
      emitAt('logCollected', player.cell);
    }
    if (takeFrom(this.scrolls, player.cell)) {
      this.scrollTicks = SCROLL.ticks;
      countSkill('scroll');
      emitAt('scrollOpened', player.cell);
    }
  }
}

function takeFrom(cells: number[], cell: number): boolean {
  const index = cells.indexOf(cell);
  if (index >= 0) cells.splice(index, 1);
  return index >= 0;
}

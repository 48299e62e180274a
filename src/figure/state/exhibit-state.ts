import { carryOver } from './carry-over.ts';
import { FigureState } from './figure-state.svelte.ts';
import type { Setting } from '#link/setting.ts';

/** A figure on a page of its own, where the reader can correct the first run of a comparison. */
export class ExhibitState extends FigureState {
  override update(changes: Partial<Setting>): void {
    const { params, b } = this.setting;
    super.update(
      b && changes.params ? { b: carryOver(this.card.params, params, changes.params, b), ...changes } : changes,
    );
  }
}

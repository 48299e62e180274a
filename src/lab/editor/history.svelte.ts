/** Changes to the same keys that are closer together than this, as in a drag, undo as one. */
const ONE_GESTURE_MS = 500;
const MOST_STEPS = 200;

function namesChanged(before: string, after: string): string[] {
  const [old, now] = [new URLSearchParams(before), new URLSearchParams(after)];
  const names = new Set([...old.keys(), ...now.keys()]);
  return [...names].filter((name) => name !== 'sum' && old.get(name) !== now.get(name));
}

/** Undo and redo over the keys of a link, which hold everything that a reader can change. */
export class History {
  private steps: string[] = $state.raw([]);
  private place = $state(-1);
  private changedAtMs = -Infinity;
  private changedNames: string[] = [];

  get canUndo(): boolean {
    return this.place > 0;
  }

  get canRedo(): boolean {
    return this.place < this.steps.length - 1;
  }

  record(keys: string, nowMs: number): void {
    if (keys === this.steps[this.place]) return;
    const names = namesChanged(this.steps[this.place] ?? '', keys);
    const isSameControl = names.some((name) => this.changedNames.includes(name));
    const continues = this.place > 0 && isSameControl && nowMs - this.changedAtMs < ONE_GESTURE_MS;
    this.changedNames = names;
    this.steps = [...this.steps.slice(0, this.place + (continues ? 0 : 1)), keys].slice(-MOST_STEPS);
    this.place = this.steps.length - 1;
    this.changedAtMs = nowMs;
  }

  /** The keys to open, or undefined at either end. */
  move(steps: -1 | 1): string | undefined {
    const keys = this.steps[this.place + steps];
    if (keys !== undefined) this.place += steps;
    this.changedAtMs = -Infinity;
    return keys;
  }
}

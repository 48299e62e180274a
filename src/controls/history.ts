const MOST_STEPS = 200;

/** Steps to undo and redo. */
export interface History<State> {
  past: State[];
  present: State;
  future: State[];
  /** A further change with this key belongs to the same step. */
  openStep?: string;
}

export const historyFrom = <State>(present: State): History<State> => ({ past: [], present, future: [] });

export function withChange<State>(
  { past, present, openStep }: History<State>,
  next: State,
  step?: string,
): History<State> {
  const continues = step && step === openStep;
  return { past: continues ? past : [...past, present].slice(-MOST_STEPS), present: next, future: [], openStep: step };
}

export function undone<State>({ past, present, future }: History<State>): History<State> {
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
}

export function redone<State>({ past, present, future }: History<State>): History<State> {
  return { past: [...past, present], present: future[0]!, future: future.slice(1) };
}

export function mapHistory<From, To>(
  { past, present, future }: History<From>,
  change: (state: From) => To,
): History<To> {
  return { past: past.map(change), present: change(present), future: future.map(change) };
}

/** Letters typed into one field are one step, and so are letters rubbed out. A paste or a cut stands alone. */
export function typingStep(field: string, before: string, after: string): string | undefined {
  const growth = after.length - before.length;
  return Math.abs(growth) === 1 ? `${field} ${growth}` : undefined;
}

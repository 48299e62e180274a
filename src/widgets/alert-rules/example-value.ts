// The unit test needs a series that the reader's matchers select. This finds a label's value for it.
import { Refusal } from '#sims/kernel/limits.ts';
import type { Matcher } from './matchers.ts';
import { compile, MATCHED, type State } from './re2.ts';

const ASCII = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
const USUAL_CHARS = [...'xX0', ...ASCII, ...'éαд中'];
const MOST_STEPS = 3_000_000;

/** A text so far, and where each matcher's automaton stands after it. */
interface Prefix {
  text: string;
  states: State[][];
}

const asPattern = ({ operator, value }: Matcher): string =>
  operator.endsWith('~') ? value : value.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** All the matchers of one label, run side by side. */
export class LabelValues {
  private readonly matchers: readonly Matcher[];
  private readonly chars: Set<string>;
  private readonly start: Prefix;
  private steps = 0;

  constructor(matchers: readonly Matcher[]) {
    const compiled = matchers.map((matcher) => compile(asPattern(matcher)));
    this.matchers = matchers;
    this.chars = new Set(['x', ...compiled.flatMap(({ literals }) => [...literals]), ...USUAL_CHARS]);
    this.start = { text: '', states: compiled.map(({ start }) => [start]) };
  }

  has(value: string): boolean {
    return this.isAccepted([...value].reduce((prefix, char) => this.after(prefix, char), this.start));
  }

  /** The shortest value that passes every matcher. It is empty, as an absent label is, if that will do. */
  shortest(): string | undefined {
    const ids = new Map<State, number>();
    const idOf = (state: State): number => ids.get(state) ?? ids.set(state, ids.size).size - 1;
    const queue = new Map([['', this.start]]);
    for (const prefix of queue.values()) {
      if (this.isAccepted(prefix)) return prefix.text;
      for (const char of this.chars) {
        const next = this.after(prefix, char);
        const key = `${/\w/.test(char)} ${next.states.map((states) => states.map(idOf).sort()).join(' ')}`;
        if (!queue.has(key)) queue.set(key, next);
      }
    }
    return undefined;
  }

  private reachable({ text, states }: Prefix, index: number, after: string): State[] {
    const reached = new Set(states[index]);
    for (const { takes, holds, next } of reached) {
      if (++this.steps > MOST_STEPS)
        throw new Refusal(`The patterns for ${this.matchers[0]!.name} are too intricate to test. Simplify them.`);
      if (!takes && (holds?.(text.slice(-1), after) ?? true)) next.forEach((state) => reached.add(state));
    }
    return [...reached];
  }

  private after(prefix: Prefix, char: string): Prefix {
    const states = this.matchers.map((_, index) =>
      this.reachable(prefix, index, char).flatMap(({ takes, next }) => (takes?.(char) ? next : [])),
    );
    return { text: prefix.text + char, states };
  }

  private isAccepted(prefix: Prefix): boolean {
    return this.matchers.every(
      ({ operator }, index) => this.reachable(prefix, index, '').includes(MATCHED) !== operator.startsWith('!'),
    );
  }
}

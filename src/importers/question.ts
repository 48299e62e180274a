// A file gives a result only when it can be read one way. Each place that would have to guess throws a `Doubt`.
import { Refusal } from '#sims/kernel/limits.ts';
import type { Progress } from '#sims/kernel/simulation.ts';
import { AmbiguousFile, type FileQuestion } from './file-reading.ts';
import { writeValue } from '#contract/values.ts';
import type { ReaderFile } from '#contract/widget.ts';
import type { LatencyChoices, SeriesChoices } from './choices.ts';
import { CHOICES } from './messages.ts';

type Answer = Partial<SeriesChoices & LatencyChoices>;
export type Preview = Pick<FileQuestion, 'rows' | 'columns' | 'uses'>;

export class Doubt extends Refusal {
  readonly likeliest: Answer;
  readonly options: FileQuestion['options'];

  constructor(sentence: string, likeliest: Answer, options: FileQuestion['options'] = {}) {
    super(sentence);
    this.likeliest = likeliest;
    this.options = options;
  }
}

/** What `attempt` gives, or `otherwise` if it is refused. */
export function unlessRefused<T>(attempt: () => T, otherwise: T): T {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return otherwise;
    throw error;
  }
}

function keysOf(answer: Answer): string {
  const pairs = Object.entries(answer).map(([name, value]) => [name, writeValue(CHOICES[name as keyof Answer], value)]);
  return new URLSearchParams(pairs).toString().replaceAll('%2C', ',');
}

interface Reader<Choices, Data> {
  defaults: Choices;
  read(files: readonly ReaderFile[], choices: Choices, progress: Progress): Data;
  preview(files: readonly ReaderFile[], choices: Choices): Preview;
}

/** Reads on with the likeliest answer to each doubt, so that all of them can be put in one question. */
function readOrAsk<Choices extends Answer, Data>(
  { read, preview }: Reader<Choices, Data>,
  files: readonly ReaderFile[],
  choices: Choices,
  progress: Progress,
): Data {
  const [doubts, likeliest, options] = [new Set<string>(), {}, {}];
  for (;;) {
    try {
      const data = read(files, { ...choices, ...likeliest }, progress);
      if (doubts.size === 0) return data;
      break;
    } catch (error) {
      if (!(error instanceof Refusal) || (doubts.size === 0 && !(error instanceof Doubt))) throw error;
      const isNew = error instanceof Doubt && !doubts.has(error.message);
      doubts.add(error.message);
      if (!isNew) break;
      Object.assign(likeliest, error.likeliest);
      Object.assign(options, error.options);
    }
  }
  const nothing = { rows: { heading: '', names: [] }, columns: [], uses: {} };
  const shown = unlessRefused(() => preview(files, { ...choices, ...likeliest }), nothing);
  const message = `${[...doubts].join(' ')} Choose a reading: the likeliest is ${keysOf(likeliest)}`;
  throw new AmbiguousFile(message, { doubts: [...doubts], likeliest, options, ...shown });
}

/** Keeps the last answer for a set of files and choices, so that moving a slider does not read them again. */
export function fileReader<Choices extends Answer, Data>(
  reader: Reader<Choices, Data>,
): (files: readonly ReaderFile[], choices?: Partial<Choices>, progress?: Progress) => Data {
  const last = new WeakMap<ReaderFile, { files: readonly ReaderFile[]; key: string; data: Data }>();
  return (files, given = {}, progress = () => {}) => {
    const names = Object.keys(reader.defaults) as (keyof Choices)[];
    const entries = names.map((name) => [name, given[name] ?? reader.defaults[name]]);
    const key = JSON.stringify([files.length, entries]);
    const held = last.get(files[0]!);
    if (held?.key === key && held.files.every((file, index) => file === files[index])) return held.data;
    const data = readOrAsk(reader, files, Object.fromEntries(entries) as Choices, progress);
    last.set(files[0]!, { files, key, data });
    return data;
  };
}

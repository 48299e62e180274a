import { Refusal } from '#sims/kernel/limits.ts';

export interface FileColumn {
  name: string;
  /** How a parameter names it: by its name where that is enough, and otherwise by its place, as #3. */
  key: string;
  /** The text parameter that names it for its present use, or '' if it is unused. */
  use: string;
}

export interface PreviewColumn extends FileColumn {
  firstCells: string[];
  /** The whole column in a few dozen points; null where it has no value. */
  outline: (number | null)[];
}

/** What the page asks about a file that can be read in more than one way. */
export interface FileQuestion {
  /** A sentence for each thing that the file leaves open. */
  doubts: string[];
  /** The parameters of the likeliest reading. With them the file is not asked about again. */
  likeliest: Record<string, string | number>;
  /** For a parameter that this file allows only some values of: each value and its label. */
  options: Record<string, [value: string | number, label: string][]>;
  /** What the first rows are called, and each one's time or line. */
  rows: { heading: string; names: string[] };
  columns: PreviewColumn[];
  uses: FileReading['uses'];
}

export class AmbiguousFile extends Refusal {
  readonly question: FileQuestion;

  constructor(message: string, question: FileQuestion) {
    super(message);
    this.question = question;
  }
}

/** Parameters in this group say how to read a file. They stand beside the file, even when it is refused. */
export const READING_GROUP = 'Reading the file';

/** How a reader's file was understood. A result that carries one as `reading` has it shown under the file's name. */
export interface FileReading {
  facts: [label: string, text: string][];
  /** Every column of numbers. */
  columns: FileColumn[];
  /** The text parameters that name columns, and what each is called in a menu. */
  uses: Record<string, string>;
  notices: string[];
}

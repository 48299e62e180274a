// A question as pages carry it: checked, with the model's answers filled in.
import type { Measure } from '#quantities/format.ts';
import type { Card } from '#contract/card.ts';

export interface Placing {
  role: 'prediction' | 'exercise';
  /** Such as "Exercise 5.2". It changes when the book does, so only the id is ever stored. */
  label: string;
  /** The name of the figure that answers a prediction. */
  figure: string | null;
}

interface Asked extends Placing {
  id: string;
  prompt: string;
  hints: string[];
}

export interface ChoiceQuestion extends Asked {
  kind: 'choice';
  options: { text: string; correct: boolean; why: string }[];
}

export type AnswerUnit = 'number' | '%' | '/s' | '×' | 'duration';

/** Durations are in milliseconds. */
export interface NumberQuestion extends Asked {
  kind: 'number';
  unit: AnswerUnit;
  answer: number;
  tolerancePercent: number;
  wrong: { answer: number; why: string }[];
  worked: string;
}

export interface SketchQuestion extends Asked {
  kind: 'sketch';
  x: Measure;
  y: Measure;
  top: number;
  /** The model's curve, from left to right. */
  curve: [x: number, y: number][];
  worked: string;
}

export interface Goal {
  /** A metric, or a column if `row` is given. */
  name: string;
  row: string | null;
  measure: Measure;
  atLeast?: number;
  atMost?: number;
  never?: boolean;
}

export interface ChallengeQuestion extends Asked {
  kind: 'challenge';
  /** The link to the system as given. */
  of: string;
  card: Card;
  may: Record<string, { min?: number; max?: number }>;
  goals: Goal[];
  seeds: number;
  /** Link keys, to follow those of `of`. */
  solution: string;
  cheat: string;
  worked: string;
}

export type Question = ChoiceQuestion | NumberQuestion | SketchQuestion | ChallengeQuestion;

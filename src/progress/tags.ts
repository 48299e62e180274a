// The short names by which a result code knows a question and an option. They can never change.
import { hashOf } from '#contract/hash.ts';

export const QUESTION_TAG_LENGTH = 4;
export const OPTION_TAG_LENGTH = 2;

export const questionTag = (id: string): string => hashOf(id).slice(-QUESTION_TAG_LENGTH);

/** From its words, so that it survives a change of order. */
export const optionTag = (text: string): string => hashOf(text).slice(-OPTION_TAG_LENGTH);

/** The kinds of text in the book, in reading order. A shelf's name is its folder in content/ and the start of its addresses. */
export const SHELVES = {
  chapters: { noun: 'Chapter', numeral: (order) => String(order) },
  cases: { noun: 'Case', numeral: (order) => String.fromCharCode(64 + order) },
} satisfies Record<string, { noun: string; numeral(order: number): string }>;

export type Shelf = keyof typeof SHELVES;

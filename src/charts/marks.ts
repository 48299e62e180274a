import { px } from './layout.ts';

/** The six outcomes. Each is also the class that gives its colour. */
export const MARK_KINDS = ['served', 'waiting', 'retry', 'late', 'failed', 'refused'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** `size` shrinks one mark, from 1 to 0, which is how a mark in a crowd fades. */
export type Placed = readonly [kind: MarkKind, x: number, y: number, size?: number];

/** Makes the shapes look equally large. */
const SIZES = { served: 1, waiting: 0.8, retry: 1.15, late: 0.85, failed: 1.1, refused: 0.75 };

/** The part of a path that draws a mark around the pen. */
export function markShape(kind: MarkKind, radius: number): string {
  const r = px(radius * SIZES[kind]);
  if (kind === 'retry') return `m0,${-r}l${r},${r} ${-r},${r} ${-r},${-r}z`;
  if (kind === 'failed') return `m0,${-r}l${r},${px(1.8 * r)}h${-2 * r}z`;
  if (kind === 'refused') return `m${-r},${-r}l${2 * r},${2 * r}m0,${-2 * r}l${-2 * r},${2 * r}`;
  return `m${-r},0a${r},${r} 0 1 1 0,.01z`;
}

export function markPath(kind: MarkKind, x: number, y: number, radius = 5): string {
  return `M${px(x)},${px(y)}${markShape(kind, radius)}`;
}

<script lang="ts">
  // A count as marks in a grid that fills a column or a row at a time. A negative pitch fills leftwards or upwards.
  import { markPath, type MarkKind } from './marks.ts';

  interface Props {
    kind: MarkKind;
    /** Which of the grid's places to fill. */
    from?: number;
    until: number;
    /** Give one of the two. */
    rows?: number;
    columns?: number;
    /** The middle of the grid's first place. */
    x: number;
    y: number;
    pitch: readonly [across: number, down: number];
    radius: number;
    class?: string;
  }
  const { kind, from = 0, until, rows, columns = 1, x, y, pitch, radius, class: classes }: Props = $props();

  function markAt(place: number): string {
    const column = rows ? Math.floor(place / rows) : place % columns;
    const row = rows ? place % rows : Math.floor(place / columns);
    return markPath(kind, x + column * pitch[0], y + row * pitch[1], radius);
  }
  const d = $derived(Array.from({ length: until - from }, (_, index) => markAt(from + index)).join(''));
</script>

<path class={classes ?? `mark ${kind}`} {d} />

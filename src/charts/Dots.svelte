<script lang="ts">
  // A count as marks in a grid that fills column by column. A negative pitch fills leftwards or upwards.
  import { markPath, type MarkKind } from './marks.ts';

  interface Props {
    kind: MarkKind;
    /** Which of the grid's places to fill. */
    from?: number;
    until: number;
    rows: number;
    /** The middle of the grid's first place. */
    x: number;
    y: number;
    pitch: readonly [across: number, down: number];
    radius: number;
    class?: string;
  }
  const { kind, from = 0, until, rows, x, y, pitch, radius, class: classes }: Props = $props();

  const markAt = (place: number): string =>
    markPath(kind, x + Math.floor(place / rows) * pitch[0], y + (place % rows) * pitch[1], radius);
  const d = $derived(Array.from({ length: until - from }, (_, index) => markAt(from + index)).join(''));
</script>

<path class={classes ?? `mark ${kind}`} {d} />

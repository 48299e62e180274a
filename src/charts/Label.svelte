<script lang="ts">
  // Text that wraps, and slides sideways to stay on the canvas. `to` adds a leader to the point that it is about.
  import { getContext } from 'svelte';
  import { clamp, px } from './layout.ts';
  import type { Point } from './paths.ts';
  import { LINE_PX, textWidth, wrap } from './text.ts';

  interface Props {
    text: string;
    x: number;
    /** The baseline of the first line. */
    y: number;
    anchor?: 'start' | 'middle' | 'end';
    maxWidth?: number;
    class?: string;
    to?: Point;
    /** Keeps this far from `x`, and moves to its other side if there is no room on this one. */
    beside?: number;
    /** The x of an upright line that gives way to the words. A halo would let it show between the letters. */
    breaks?: number;
  }
  const {
    text,
    x,
    y,
    anchor: asked = 'start',
    maxWidth,
    class: classes = '',
    to,
    beside = 0,
    breaks,
  }: Props = $props();

  const canvasWidth = getContext<() => number>('canvas-width');
  const lines = $derived(wrap(text, Math.min(maxWidth ?? Infinity, canvasWidth())));
  const width = $derived(Math.max(...lines.map((line) => textWidth(line))));
  const hasRoom = $derived((asked === 'end' ? x : canvasWidth() - x) >= beside + width);
  const anchor = $derived(!beside || hasRoom ? asked : asked === 'end' ? 'start' : 'end');
  const before = $derived({ start: 0, middle: width / 2, end: width }[anchor]);
  const left = $derived(clamp(x + (anchor === 'end' ? -beside : beside) - before, 0, canvasWidth() - width));
</script>

{#if breaks !== undefined && breaks > left - 4 && breaks < left + width + 4}
  <path class="line thick inverse" d="M{breaks},{y - 12}v{lines.length * LINE_PX + 1}" />
{/if}
{#if to}
  <line
    class="leader"
    x1={px(clamp(to[0], left - 4, left + width + 2))}
    y1={clamp(to[1], y - 13, y + (lines.length - 1) * LINE_PX + 5)}
    x2={to[0]}
    y2={to[1]}
  />
{/if}
{#each lines as line, index (index)}
  <text class={classes} x={px(left + before)} y={px(y + index * LINE_PX)} text-anchor={anchor}>{line}</text>
{/each}

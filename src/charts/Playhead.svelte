<script lang="ts">
  // Makes a timeline the scrubber. Draw it before any handle that lies over it. The frame's own slider serves the keyboard.
  import { dragging } from './drag.ts';
  import { clamp } from './layout.ts';
  import { getPlot } from './plot.ts';

  const { timeMs, seek }: { timeMs: number; seek(timeMs: number): void } = $props();

  const plot = getPlot();
  const { x, left, right, top, bottom } = $derived(plot());
  // On whole pixels it is crisp, and redrawn less often. A transform would make the browser sort the page's layers again.
  const at = $derived(clamp(Math.floor(x(timeMs)) + 0.5, left, right));
</script>

<g class="playhead" aria-hidden="true" {...dragging((toX) => seek(x.invert(clamp(toX, left, right))))}>
  <rect class="reach" x={left} y={top} width={right - left} height={bottom - top + 8} />
  <line class="line thin" x1={at} x2={at} y1={top} y2={bottom} />
  <circle class="knob" cx={at} cy={bottom} r="5" />
</g>

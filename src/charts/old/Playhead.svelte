<script lang="ts">
  // Makes a timeline the scrubber. Draw it before any handle that lies over it. The frame's own slider serves the keyboard.
  import { dragging } from '../drag.ts';
  import { clamp } from '../layout.ts';
  import { rangeOf, type Scale } from '../scale.ts';

  const {
    scale,
    timeMs,
    top,
    bottom,
    seek,
  }: { scale: Scale; timeMs: number; top: number; bottom: number; seek(timeMs: number): void } = $props();

  const [left, right] = $derived(rangeOf(scale));
  const at = $derived(clamp(Math.round(scale(timeMs)), left, right));
</script>

<g class="playhead" aria-hidden="true" {...dragging((x) => seek(scale.invert(clamp(x, left, right))))}>
  <rect class="reach" x={left} y={top} width={right - left} height={bottom - top + 8} />
  <line class="line thin" x1={at} x2={at} y1={top} y2={bottom} />
  <circle class="knob" cx={at} cy={bottom} r="5" />
</g>

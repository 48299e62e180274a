<script lang="ts">
  // A column of a file at a glance: bars up to its greatest value.
  const { values }: { values: (number | null)[] } = $props();

  const HEIGHT = 32;
  const known = $derived(values.filter((value) => value !== null));
  const [least, most] = $derived([Math.min(...known), Math.max(...known)]);
  // From zero, a large running total would look flat.
  const floor = $derived(most > least ? Math.max(0, 2 * least - most) : 0);
  // A zero still has a sliver, which tells it from no value.
  const barOf = (value: number | null, at: number): string =>
    value === null
      ? ''
      : `M${at} ${HEIGHT}v${-Math.max(1, (HEIGHT * (value - floor)) / (most - floor || 1))}h1V${HEIGHT}z`;
</script>

<svg viewBox="0 0 {values.length || 1} {HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
  <path d={values.map(barOf).join('')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 2rem;
    fill: currentColor;
  }
</style>

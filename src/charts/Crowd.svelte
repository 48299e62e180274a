<script lang="ts">
  // Many marks at once, as one path for each kind.
  import { MARK_KINDS, markPath, type MarkKind } from './marks.ts';

  interface Props {
    /** `size` shrinks one mark, from 1 to 0, which is how a mark in a crowd fades. */
    marks: readonly (readonly [kind: MarkKind, x: number, y: number, size?: number])[];
    radius?: number;
    opacity?: number;
  }
  const { marks, radius = 5, opacity }: Props = $props();

  const paths = $derived.by(() => {
    const byKind: Partial<Record<MarkKind, string>> = {};
    for (const [kind, x, y, size = 1] of marks)
      if (size > 0) byKind[kind] = (byKind[kind] ?? '') + markPath(kind, x, y, radius * size);
    return byKind;
  });
</script>

{#each MARK_KINDS as kind (kind)}
  {#if paths[kind]}<path class="mark {kind}" d={paths[kind]} {opacity} />{/if}
{/each}

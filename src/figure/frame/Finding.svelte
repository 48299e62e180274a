<script lang="ts">
  const { text }: { text: string } = $props();

  // Every second piece is a number with its unit. A span keeps them on one line, and copies as a plain space.
  const pieces = $derived(text.split(/(\d[\d,.]* (?:ms|s|min|h)\b)/));
</script>

<p aria-live="polite" aria-atomic="true">
  {#each pieces as piece, index (index)}<span class={{ unbroken: index % 2 }}>{piece}</span>{/each}
</p>

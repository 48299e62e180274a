<script lang="ts">
  const { label, name, onfile }: { label: string; name: string; onfile(file: File): void } = $props();

  let picker: HTMLInputElement;

  function onchange(): void {
    if (picker.files?.[0]) onfile(picker.files[0]);
    // So that the same file can be chosen again.
    picker.value = '';
  }
</script>

<button type="button" class="button" onclick={() => picker.click()}>{label}</button>
<input type="file" accept=".json,application/json" aria-label={name} hidden bind:this={picker} {onchange} />

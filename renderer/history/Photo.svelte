<script lang="ts">
  import { call } from '../core/bridge.ts';

  interface Props {
    id: string;
    label: string;
  }

  const { id, label }: Props = $props();
</script>

{#await call('history:photo', { id }) then src}
  {#if src}<img {src} alt={label} />{/if}
{/await}

<style>
  img {
    display: block;
    max-width: 100%;
    max-height: var(--photo-height, 160px);
    margin: auto;
    border-radius: var(--radius);
  }
</style>

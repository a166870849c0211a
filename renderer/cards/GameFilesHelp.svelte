<script lang="ts">
  import Panel from '../ui/Panel.svelte';
  import ChooseGameButtons from './ChooseGameButtons.svelte';
  import GameFiles from './GameFiles.svelte';
</script>

<Panel title="Add a card game">
  <div><ChooseGameButtons /></div>
  <GameFiles />
</Panel>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>

<script lang="ts">
  import Panel from '../ui/Panel.svelte';
  import ChooseGameButtons from './ChooseGameButtons.svelte';
  import GameFiles from './GameFiles.svelte';
</script>

<Panel title="Add a card game">
  <GameFiles />
  <div><ChooseGameButtons /></div>
</Panel>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>

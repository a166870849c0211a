<script lang="ts">
  import Panel from '../ui/Panel.svelte';
  import ChooseGameButtons from './ChooseGameButtons.svelte';
  import GameFiles from './GameFiles.svelte';
</script>

<Panel title="Add a card game">
  {#snippet actions()}<ChooseGameButtons />{/snippet}
  <GameFiles />
</Panel>

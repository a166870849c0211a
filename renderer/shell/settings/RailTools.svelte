<script lang="ts">
  import { type Tool, TOOL_NAMES, TOOLS } from '#shared/calls/routes.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Setting from './Setting.svelte';

  const hidden = new Live(['rail'], () => call('games:hidden-tools', {}));

  function setShown(tool: Exclude<Tool, 'games'>, isShown: boolean): Promise<void> {
    const others = hidden.value?.filter((other) => other !== tool) ?? [];
    return hidden.change(
      isShown ? others : [...others, tool],
      call('games:hide-tool', { tool, isHidden: !isShown }),
    );
  }
</script>

<Setting title="Tools in the rail" text="A hidden tool keeps its data, and is still in the View menu.">
  <div role="group" aria-label="Tools in the rail">
    {#each TOOLS.filter((tool) => tool !== 'games') as tool (tool)}
      <Checkbox
        label={TOOL_NAMES[tool]}
        checked={!hidden.value?.includes(tool)}
        onchange={(isShown) => setShown(tool, isShown)}
      />
    {/each}
  </div>
</Setting>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, auto);
  }
</style>

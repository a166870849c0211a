<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Search from '@lucide/svelte/icons/search';
  import Settings from '@lucide/svelte/icons/settings';
  import { type Tool, TOOL_NAMES, TOOLS } from '#shared/calls/routes.ts';
  import logo from '../../resources/icon.svg';
  import { call } from '../core/bridge.ts';
  import { runCommand } from '../core/commands.svelte.ts';
  import { Live } from '../core/live.svelte.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import { SCREENS } from '../features.ts';
  import { TOOL_ICONS } from '../ui/tool-icons.ts';
  import { printedKeys } from './keys.ts';

  interface Props {
    current: Tool;
  }

  const { current }: Props = $props();
  // A library that cannot be read must not cost the way to the tools and the backups.
  const hidden = new Live(['rail'], () => call('games:hidden-tools', {}).catch((): Tool[] => []));
  const shown = $derived(TOOLS.filter((tool) => tool === current || hidden.value?.includes(tool) === false));
</script>

<!-- A tool's code is loaded when the pointer reaches its button, and so is there for the click. -->
<nav aria-label="Tools">
  <img src={logo} alt="Sideboard" width="48" height="48" />
  {#each hidden.value ? shown : [] as tool (tool)}
    {const Glyph = $derived(TOOL_ICONS[tool])}
    <button
      type="button"
      class={{ foot: tool === 'library' }}
      aria-current={tool === current && 'page'}
      onpointerenter={SCREENS[tool]}
      onclick={() => navigate({ tool, path: [] })}
    >
      <Glyph size={22} strokeWidth={1.6} />
      {TOOL_NAMES[tool]}
    </button>
  {/each}
  <div>
    <button
      type="button"
      aria-label="Find anything"
      title="Find anything ({printedKeys('CmdOrCtrl+K')})"
      onclick={() => runCommand('palette')}
    >
      <Search size={18} />
    </button>
    <button type="button" aria-label="Help" title="Help (F1)" onclick={() => runCommand('help')}>
      <CircleQuestionMark size={18} />
    </button>
    <button type="button" aria-label="Settings" title="Settings" onclick={() => runCommand('settings')}>
      <Settings size={18} />
    </button>
  </div>
</nav>

<style>
  /* Positioned, so that a change beside it does not paint it anew. */
  nav {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-half);
    width: var(--rail);
    padding: 20px var(--space-half) var(--space-1);
    overflow: hidden auto;
    background: var(--felt);
    color: var(--on-felt);
  }
  img {
    margin: 0 auto var(--space-2);
  }
  button {
    display: grid;
    justify-items: center;
    gap: var(--space-half);
    padding: 9px 0;
    border-radius: 10px;
    outline-color: var(--brass);
    outline-offset: -2px;
    font-size: var(--text-xs);
    font-weight: 500;
    transition: background var(--quick);
  }
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
  }
  .foot,
  :not(.foot) + div {
    margin-top: auto;
  }
  button:hover {
    background: rgb(255 255 255 / 6%);
  }
  [aria-current='page'],
  [aria-current='page']:hover {
    background: rgb(255 255 255 / 11%);
    color: var(--brass);
  }
  @media (height < 760px) {
    nav {
      gap: 2px;
      padding-block: var(--space-1) var(--space-half);
    }
    img {
      width: 36px;
      height: 36px;
      margin-bottom: 2px;
    }
    button {
      gap: 1px;
      padding: clamp(3px, (100vh - 500px) / 18, 9px) 0;
    }
  }
</style>

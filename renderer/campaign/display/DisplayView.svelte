<!-- What the desk has sent to the players' display, and the means to send more. -->
<script lang="ts">
  import { addressOf, showsOrder } from '#shared/campaign/messages.ts';
  import { displayOf } from '#shared/campaign/players/display.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Panel from '../../ui/Panel.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import Split from '../parts/Split.svelte';
  import Screen from './Screen.svelte';

  const THE_MAP = -2;

  const desk = useDesk();
  const { campaign } = $derived(desk);
  const display = $derived(displayOf(campaign));
  const isMap = $derived(display.stage?.kind === 'map');
  const stages = $derived([...campaign.handouts, ...(isMap ? [{ id: THE_MAP, name: 'The map' }] : [])]);
  const typed = $state({ attn: '', chat: '' });
  let speakerId = $state<number | null>(null);

  async function say(event: SubmitEvent, region: 'attn' | 'chat'): Promise<void> {
    event.preventDefault();
    const text = typed[region].trim();
    typed[region] = '';
    await desk.send(region, [['text', text]], region === 'chat' ? speakerId : null);
  }
</script>

<Split>
  <div class="preview" role="img" aria-label="What the players see">
    <div inert><Screen {display} /></div>
  </div>
  <p class="soft">
    The players see this and nothing else. Open their display, drag it to the TV, and double-click it for full
    screen. Its address is
    <code>{addressOf(campaign, 'stage')}</code>.
  </p>
  {#snippet side()}
    <Panel title="On show">
      <RecordSelect
        hideLabel
        label="On show"
        none="Nothing"
        records={stages}
        value={isMap ? THE_MAP : (display.stage?.id ?? null)}
        onchange={(id) => desk.send('stage', id === null ? [] : [['handout', String(id)]])}
      />
      <p class="soft">To show the map, find the view under Map and send it from there.</p>
      <Checkbox
        label="Turn order, in an encounter"
        checked={showsOrder(campaign)}
        onchange={(isOn) => desk.send('order', isOn ? [['shown', 'true']] : [])}
      />
      <ShareButton kind="display" id={desk.id} />
    </Panel>
    <Panel title="Attention">
      {#snippet actions()}
        {#if display.attention}<Button kind="quiet" onclick={() => desk.send('attn', [])}>
            Take down
          </Button>{/if}
      {/snippet}
      <form class="entry" onsubmit={(event) => say(event, 'attn')}>
        <TextField
          hideLabel
          label="Attention message"
          placeholder="Roll for initiative!"
          maxlength={500}
          bind:value={typed.attn}
        />
        <Button type="submit" disabled={!typed.attn.trim()}>Announce</Button>
      </form>
    </Panel>
    <Panel title="Chat">
      {#snippet actions()}
        {#if display.chat.length > 0}<Button kind="quiet" onclick={() => desk.send('chat', [])}>
            Clear
          </Button>{/if}
      {/snippet}
      <RecordSelect
        label="Speaker"
        value={speakerId}
        none="Game master"
        records={campaign.entities}
        onchange={(id) => (speakerId = id)}
      />
      <form class="entry" onsubmit={(event) => say(event, 'chat')}>
        <TextField
          hideLabel
          label="Chat line"
          placeholder="A line for the log"
          maxlength={2000}
          bind:value={typed.chat}
        />
        <Button type="submit" disabled={!typed.chat.trim()}>Say</Button>
      </form>
    </Panel>
  {/snippet}
</Split>

<style>
  .preview {
    flex: none;
    overflow: hidden;
    border: 6px solid #0a1411;
    border-radius: var(--radius-l);
    box-shadow: var(--shadow);
  }
  .preview > div {
    aspect-ratio: 16 / 9;
  }
  code {
    user-select: text;
  }
</style>

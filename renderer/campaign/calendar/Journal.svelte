<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { formatMoment, secondsOf } from '#shared/campaign/calendar.ts';
  import { byId } from '#shared/campaign/campaign.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import LongList from '../parts/LongList.svelte';
  import MomentField from '../parts/MomentField.svelte';
  import SecretBox from '../parts/SecretBox.svelte';

  const desk = useDesk();
  const { journal } = $derived(desk.campaign);
  const entries = $derived(
    journal
      .map((entry) => ({ ...entry, seconds: secondsOf(entry.at) }))
      .sort((a, b) => b.seconds - a.seconds || b.id - a.id),
  );
  let text = $state('');
  let editedId = $state<number | null>(null);
  const edited = $derived(byId(entries, editedId));

  function write(): void {
    const entry = { at: desk.campaign.setting.clock, text };
    text = '';
    if (entry.text.trim()) void desk.add('journal', entry);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    write();
  }

  // What is still in the box is written when the screen or the window goes.
  $effect(() => write);
</script>

<svelte:window onbeforeunload={write} />

<Panel title="Journal">
  <form class="entry" {onsubmit}>
    <TextField hideLabel label="What happens now" placeholder="What happens now?" bind:value={text} />
    <Button type="submit" disabled={!text.trim()}>Write</Button>
  </form>
  <LongList label="Journal" items={entries} keyOf={({ id }) => id}>
    {#snippet row(entry)}
      {const when = $derived(formatMoment(entry.seconds, desk.rules))}
      <div class="line">
        <div class="grow">
          <p class="soft">{when}{entry.secret ? ' · Secret' : ''}</p>
          <p class="words">{entry.text}</p>
        </div>
        <IconButton
          small
          icon={Pencil}
          label="Edit the entry of {when}"
          onclick={() => (editedId = entry.id)}
        />
        <IconButton
          small
          icon={Trash}
          label="Remove the entry of {when}"
          onclick={() => desk.remove('journal', entry.id)}
        />
      </div>
    {/snippet}
  </LongList>
</Panel>

{#if edited}
  <div style:--dialog-width="480px" style:display="contents">
    <Dialog title="Journal entry" onclose={() => (editedId = null)}>
      <Field
        rows={4}
        label="Text"
        value={edited.text}
        onsave={(typed, run) => desk.change('journal', edited.id, { text: typed }, run)}
      />
      <MomentField value={edited.at} onsave={(at, run) => desk.change('journal', edited.id, { at }, run)} />
      <SecretBox
        checked={edited.secret}
        onchange={(secret) => desk.change('journal', edited.id, { secret })}
      />
    </Dialog>
  </div>
{/if}

<style>
  .words {
    white-space: pre-wrap;
    user-select: text;
  }
</style>

<script lang="ts">
  import FormDialog from '../../ui/FormDialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { announce, useDesk } from '../desk.svelte.ts';
  import RecordSelect from '../parts/RecordSelect.svelte';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();
  const desk = useDesk();
  const { purses } = desk.campaign;
  const form = $state({ fromId: purses[0]?.id ?? null, toId: null as number | null, amount: '', text: '' });

  async function pay(): Promise<void> {
    const change = await desk.do('campaign:pay', { ...form });
    if (change) announce([change]);
  }
</script>

<FormDialog
  title="Pay"
  verb="Pay"
  isReady={form.amount.trim() !== '' && form.fromId !== form.toId}
  onsubmit={pay}
  {onclose}
>
  <div class="columns">
    <RecordSelect
      label="From"
      none="Someone else"
      records={purses}
      value={form.fromId}
      onchange={(id) => (form.fromId = id)}
    />
    <RecordSelect
      label="To"
      none="Someone else"
      records={purses}
      value={form.toId}
      onchange={(id) => (form.toId = id)}
    />
  </div>
  <div class="columns">
    <TextField
      label="Amount"
      bind:value={form.amount}
      placeholder={desk.rules.standard === 'gold' ? '3gp 5sp' : '$4.50'}
      autofocus
    />
    <TextField label="For" bind:value={form.text} placeholder="Rope and lamp oil" />
  </div>
  <p class="soft">The purse hands over the coins that come closest, and takes its change.</p>
</FormDialog>

<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { type Lot, MOST_COPIES } from '#shared/collection/holding.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import LotFields from './LotFields.svelte';

  interface Props {
    label: string;
    lot: Lot;
    onchange: (lot: Lot, run?: string) => unknown;
    onremove: () => void;
  }

  const { label, lot, onchange, onremove }: Props = $props();
  const extra = $derived(Object.entries(lot.extra ?? {}));
  /** Typing 12 passes through 1, which must take no copies off the trade list. */
  let beforeTyping: { run: string | undefined; lot: Lot } | undefined;

  function setCount(count: number, run?: string): void {
    if (run === undefined || beforeTyping?.run !== run) beforeTyping = { run, lot };
    onchange({ ...beforeTyping.lot, count }, run);
  }
</script>

<div class="lot" role="group" aria-label={label}>
  <div class="counts">
    <span>Copies</span>
    <Stepper label="Copies" value={lot.count} min={1} max={MOST_COPIES} onchange={setCount} />
    <span>For trade</span>
    <Stepper
      label="For trade"
      value={lot.trade ?? 0}
      max={lot.count}
      onchange={(trade, run) => onchange({ ...lot, trade }, run)}
    />
    <IconButton icon={Trash} label="Remove this lot" onclick={onremove} />
  </div>
  <LotFields details={lot} onchange={(details, run) => onchange({ ...lot, ...details }, run)} />
  {#if extra.length > 0}
    <dl>
      {#each extra as [heading, text] (heading)}
        <div>
          <dt class="soft">{heading}</dt>
          <dd>{text}</dd>
        </div>
      {/each}
    </dl>
  {/if}
</div>

<style>
  .lot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin-bottom: var(--space-1);
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  .counts {
    display: grid;
    grid-template-columns: repeat(4, auto) 1fr;
    align-items: center;
    justify-items: end;
    gap: var(--space-1);
  }
  span:not(:first-child) {
    margin-left: var(--space-1);
  }
  dl,
  dl div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-2);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    user-select: text;
  }
  dl div {
    gap: var(--space-half);
  }
</style>

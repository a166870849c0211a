<script lang="ts">
  import HeartCrack from '@lucide/svelte/icons/heart-crack';
  import HeartPlus from '@lucide/svelte/icons/heart-plus';
  import type { Member } from '#shared/campaign/campaign.ts';
  import { effectsOn } from '#shared/campaign/effects.ts';
  import { describeWhere } from '#shared/campaign/map/whereabouts.ts';
  import { hasBody, isDown, KIND_NAMES } from '#shared/campaign/members.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import { announce, useDesk } from '../desk.svelte.ts';
  import Later from '../parts/Later.svelte';
  import { LOOKS } from './look.ts';

  interface Props {
    member: Member;
    isPicked: boolean;
  }

  const { member, isPicked }: Props = $props();
  const desk = useDesk();
  const { id, name, kind, hp, maxHp, initiative } = $derived(member);
  const { icon: Glyph, tone } = $derived(LOOKS[kind]);
  const hasTurn = $derived(desk.campaign.setting.turnId === id);
  const detail = $derived(
    [
      isDown(member) ? 'Down' : KIND_NAMES[kind],
      member.secret && 'Secret',
      initiative === null && describeWhere(member, desk.campaign),
    ]
      .filter(Boolean)
      .join(' · '),
  );
  let amount = $state('');
  /** Clicks add up one by one, but a double-click does not follow a typed amount with another point. */
  let isCounting = $state(true);

  async function wound(heals: boolean): Promise<void> {
    const [typed, before] = [amount.trim(), hp];
    [amount, isCounting] = ['', typed === ''];
    try {
      const total = await desk.do('campaign:wound', { id, dice: typed || '1', heals });
      if (total === 0) announce([`${typed} came to nothing, so ${name} stays at ${before}.`]);
      else if (hp === before) announce([heals ? `${name} is unhurt.` : `${name} has no hit points left.`]);
    } catch (failure) {
      amount = typed;
      throw failure;
    }
  }
</script>

<div class={['row', { isPicked, isDown: isDown(member) }]} aria-current={hasTurn} data-tone={tone}>
  <button type="button" aria-pressed={isPicked} onclick={() => desk.pick('party', id)}>
    <span class="glyph figures">
      {#if initiative === null}<Glyph size={18} />{:else}{initiative}{/if}
    </span>
    <span class="words">
      <span class="name one-line">{name}</span>
      <span class="soft one-line">
        {#each effectsOn(member, desk.campaign) as effect (effect.id)}<span class="chip" data-tone="gem">
            {effect.name}
          </span>{/each}
        {detail}
      </span>
    </span>
  </button>
  {#if hasBody(member) && maxHp > 0}
    <span class="health figures">
      <span><b>{hp}</b><span class="soft">/{maxHp}</span></span>
      <span class="track"><span style:width="{Math.min(100, Math.max(0, hp / maxHp) * 100)}%"></span></span>
    </span>
    <span class="wounds">
      <Later frames={1}>
        <input
          class="field"
          aria-label="Damage or healing for {name}"
          title="A number or dice. Enter wounds. Shift+Enter heals, and so does a + in front."
          placeholder="1"
          data-acts
          bind:value={amount}
          onkeydown={({ key, shiftKey }) =>
            key === 'Enter' && wound(shiftKey || amount.trim().startsWith('+'))}
        />
        <IconButton
          icon={HeartCrack}
          label="Wound {name}"
          data-repeats={isCounting || undefined}
          onclick={() => wound(false)}
        />
        <IconButton
          icon={HeartPlus}
          label="Heal {name}"
          data-repeats={isCounting || undefined}
          onclick={() => wound(true)}
        />
      </Later>
    </span>
  {/if}
</div>

<style>
  .row {
    margin-top: var(--space-half);
    display: flex;
    align-items: center;
    padding-right: var(--space-half);
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
  }
  .row.isPicked {
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }
  .row[aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    padding: 6px var(--space-1);
    border-radius: inherit;
    outline-offset: -2px;
  }
  .glyph {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 36px;
    height: 36px;
    border-radius: var(--radius);
    background: var(--tone);
    color: white;
    font: 600 1rem var(--serif);
  }
  .words {
    display: grid;
    min-width: 0;
  }
  .name {
    font: 600 1rem / 1.3 var(--serif);
  }
  .isDown .name {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
  .chip {
    margin-right: var(--space-half);
  }
  .health {
    display: grid;
    flex: none;
    gap: 2px;
    width: clamp(56px, 9cqw, 128px);
    margin-right: var(--space-1);
    text-align: right;
  }
  b {
    font-size: 1rem;
  }
  .track {
    display: flex;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  .track span {
    background: var(--tone-ink);
    transition: width var(--quick);
  }
  .wounds {
    display: flex;
    flex: none;
    align-items: center;
    width: calc(52px + var(--space-half) + 2 * var(--control));
  }
  input {
    width: 52px;
    margin-right: var(--space-half);
    text-align: center;
  }
</style>

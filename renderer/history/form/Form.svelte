<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { entryOf, faultOf, type PlayForm } from '#shared/history/form.ts';
  import { playScope } from '#shared/library/play.ts';
  import { Attempt } from '../../core/attempt.svelte.ts';
  import { call } from '../../core/bridge.ts';
  import { offerCommand } from '../../core/commands.svelte.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import { notifyUndoable } from '../../core/undo.svelte.ts';
  import GamePicker from '../../library/games/GamePicker.svelte';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import DateField from '../../ui/DateField.svelte';
  import Page from '../../ui/Page.svelte';
  import Refusal from '../../ui/Refusal.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { showPlay, trail } from '../go.ts';
  import Details from './Details.svelte';
  import Seats from './Seats.svelte';
  import SuggestField from './SuggestField.svelte';

  interface Props {
    /** The play to correct. */
    playId: string | null;
    fresh: PlayForm;
    /** What was typed and never saved. */
    kept: PlayForm | undefined;
  }

  const OUTCOMES = [
    { value: 'competitive', label: 'Each for themselves' },
    { value: 'teams', label: 'In teams' },
    { value: 'won', label: 'We won' },
    { value: 'lost', label: 'We lost' },
    { value: 'unrecorded', label: 'No result' },
  ] as const;

  const { playId, fresh, kept }: Props = $props();
  const id = $props.id();
  const attempt = new Attempt();
  let form = $state(untrack(() => structuredClone(kept ?? fresh)));
  let isResumed = $state(untrack(() => kept !== undefined));
  /** A new play is won as the game's last one was, until the user says otherwise. */
  let followsGame = untrack(() => playId === null && !kept);
  let isTouched = $state(false);
  let wasRefused = $state(false);
  let isDone = false;
  let element = $state<HTMLFormElement>();
  let seats = $state<Seats>();

  const gameId = $derived(form.game.id);
  const hints = new Live([], async () => (gameId === null ? null : call('history:hints', { gameId })));
  const choices = new Live([], () => call('history:choices', {}));
  const fault = $derived(wasRefused ? faultOf(form) : null);

  $effect(() => {
    const { isCooperative = false, hasTeams = false, lowestWins = false } = hints.value ?? {};
    if (!followsGame) return;
    untrack(() =>
      Object.assign(form, {
        lowestWins,
        outcome: isCooperative ? 'won' : hasTeams ? 'teams' : 'competitive',
      }),
    );
  });

  $effect(() => {
    const typed = JSON.stringify(form);
    if (isTouched && !isDone) void call('history:keep-form', { playId, form: typed });
  });

  $effect(() => {
    untrack(
      () =>
        void tick().then(() => (form.game.title ? seats?.focus() : element?.querySelector('input')?.focus())),
    );
  });

  offerCommand('save', () => element?.requestSubmit());

  function decide(changes: Partial<PlayForm>): void {
    followsGame = false;
    Object.assign(form, changes);
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    wasRefused = true;
    if (faultOf(form) !== null || attempt.isRunning || isDone) return;
    await attempt.run(async () => {
      const savedId = await call('history:save', { playId, play: entryOf(form) });
      isDone = true;
      showPlay(savedId);
      if (playId !== null) await notifyUndoable('Corrected this play.', playScope(playId));
    });
  }

  async function forget(): Promise<void> {
    isTouched = false;
    await call('history:keep-form', { playId, form: null });
  }

  async function cancel(): Promise<void> {
    if (isTouched || isResumed) await forget();
    if (playId === null) navigate(trail.overview);
    else showPlay(playId);
  }

  async function startAfresh(): Promise<void> {
    await forget();
    [form, isResumed, followsGame] = [structuredClone(fresh), false, playId === null];
  }

  function touch(): void {
    isTouched = true;
  }
</script>

<Page title={playId === null ? 'Log a play' : 'Edit the play'}>
  {#snippet actions()}
    <Button onclick={cancel}>Cancel</Button>
    <Button kind="primary" type="submit" form={id} id="{id}-save">Save the play</Button>
  {/snippet}

  {#if isResumed}
    <Banner text="This is what you had typed, and not saved yet.">
      <Button onclick={startAfresh}>Start afresh</Button>
    </Banner>
  {/if}
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
  <Refusal {attempt} />

  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (it only listens to its fields) -->
  <form {id} bind:this={element} onsubmit={save} oninput={touch} onclick={touch}>
    <div class="line">
      <div class="game">
        <span class="eyebrow" aria-hidden="true">Game</span>
        <GamePicker
          label="Game"
          placeholder="Its name"
          game={form.game}
          onchange={(game) => (form.game = game)}
          ondone={() => seats?.focus()}
        />
      </div>
      <DateField label="Date" value={form.date} onchange={(day) => (form.date = day)} />
      <div class="minutes"><TextField label="Minutes" inputmode="numeric" bind:value={form.minutes} /></div>
      <SuggestField label="Place" suggestions={choices.value?.locations ?? []} bind:value={form.location} />
    </div>

    <div class="line result">
      <Segmented
        --wrap="wrap"
        label="Result"
        value={form.outcome}
        options={OUTCOMES}
        onchange={(outcome) => decide({ outcome })}
      />
      <Checkbox
        label="Lowest score wins"
        checked={form.lowestWins}
        onchange={(lowestWins) => decide({ lowestWins })}
      />
    </div>

    <Seats
      bind:this={seats}
      bind:form
      players={choices.value?.players ?? []}
      hints={hints.value ?? null}
      ondone={() => document.getElementById(`${id}-save`)?.focus()}
    />
    <Details bind:form hints={hints.value ?? null} />
  </form>
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    max-width: 960px;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2);
  }
  .result {
    align-items: center;
    margin-bottom: calc(-1 * var(--space-1));
  }
  .game {
    display: grid;
    flex: 2 1 220px;
    gap: var(--space-half);
  }
  .minutes {
    width: 80px;
  }
  .fault {
    color: var(--danger);
    font-weight: 550;
  }
</style>

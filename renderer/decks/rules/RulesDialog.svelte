<!-- A game's formats. An edit to one that came with the game is kept as the user's, and can be dropped again. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { fold, freeSlug } from '#shared/core/fold.ts';
  import { listed } from '#shared/core/words.ts';
  import { type DeckFormat, formatsOf } from '#shared/decks/legality/deck-formats.ts';
  import { hasCardList } from '#shared/decks/legality/standing.ts';
  import { uncheckedIn } from '#shared/decks/legality/unchecked.ts';
  import { call } from '../../core/bridge.ts';
  import type { Live } from '../../core/live.svelte.ts';
  import { UndoStack } from '../../core/undo.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Menu from '../../ui/Menu.svelte';
  import SavedField from '../../ui/SavedField.svelte';
  import Select from '../../ui/Select.svelte';
  import UndoButtons from '../../ui/UndoButtons.svelte';
  import { newRules, RULE_NAMES } from './rule-kinds.ts';
  import RuleEditor from './RuleEditor.svelte';

  interface Props {
    game: CardGame;
    own: Live<DeckFormat[]>;
    startCode: string;
    /** Makes a format the deck's. */
    onchoose: (code: string) => unknown;
    onclose: () => void;
  }

  const { game, own, startCode, onchoose, onclose }: Props = $props();
  const cardGameId = $derived(game.id);
  const undo = new UndoStack(() => `deck-rules/${cardGameId}`);
  // svelte-ignore state_referenced_locally (the deck's best fit may change as the rules do)
  let code = $state(startCode);
  const formats = $derived(formatsOf(game, own.value));
  const format = $derived(formats.find((one) => one.code === code) ?? formats[0]);
  const isOwn = $derived(own.value?.some((one) => one.code === format?.code) ?? false);
  const isGiven = $derived(formatsOf(game).some((one) => one.code === format?.code));

  function put(changed: DeckFormat, run?: string): Promise<void> {
    const next = new Map([...(own.value ?? []), changed].map((one) => [one.code, one]));
    return own.change([...next.values()], call('builder:put-format', { cardGameId, format: changed, run }));
  }

  async function copy(model: DeckFormat): Promise<void> {
    const name = `My ${model.name}`;
    code = freeSlug(name, (taken) => formats.some((one) => one.code === taken));
    await put({ ...model, code, name, basedOn: model.basedOn ?? model.code });
    onchoose(code);
  }

  /** Each set that a text names, or else the words that name none. A format may list a set that has no cards yet. */
  function readSets(text: string, had: readonly string[]): { ids: string[]; unknown: string[] } {
    const words = text.split(/[,;\n]/).flatMap((word) => word.trim() || []);
    const idOf = (word: string): string | undefined =>
      [...had, ...game.sets.map(({ id }) => id)].find((id) => id === word) ??
      game.sets.find(({ id, name, abbreviation }) => [id, name, abbreviation].map(fold).includes(fold(word)))
        ?.id;
    return {
      ids: words.flatMap((word) => idOf(word) ?? []),
      unknown: words.filter((word) => idOf(word) === undefined),
    };
  }
</script>

{#if format}
  <Dialog title="Rules of {game.definition.title}" --dialog-width="680px" {onclose}>
    <div class="formats">
      <Select
        label="Format"
        value={format.code}
        options={formats.map((one) => ({ value: one.code, label: one.name }))}
        onchange={(chosen) => (code = chosen)}
      />
      <Button icon={Copy} onclick={() => copy(format)}>Duplicate</Button>
      <UndoButtons {undo} />
    </div>
    {#key format.code}
      {#if !isGiven}
        <SavedField
          label="Name"
          value={format.name}
          check={(name) => (name.trim() ? null : 'A format needs a name.')}
          onsave={(name, run) => put({ ...format, name }, run)}
        />
      {/if}
      <SavedField
        label="Sets, by code or name, with commas between"
        placeholder="All sets"
        rows={1}
        value={format.sets.join(', ')}
        check={(text) => {
          const { unknown } = readSets(text, format.sets);
          return unknown.length > 0
            ? `No set is called ${listed(
                unknown.map((word) => `“${word}”`),
                3,
              )}.`
            : null;
        }}
        onsave={(text, run) => put({ ...format, sets: readSets(text, format.sets).ids }, run)}
      />
      <ul aria-label="Rules">
        {#each format.rules as rule, index (`${index} ${rule.kind} ${format.rules.length}`)}
          <RuleEditor
            {game}
            {rule}
            onchange={(changed, run) => put({ ...format, rules: format.rules.with(index, changed) }, run)}
            onremove={() => put({ ...format, rules: format.rules.toSpliced(index, 1) })}
          />
        {/each}
      </ul>
    {/key}
    <div class="formats">
      <Menu
        showLabel
        icon={Plus}
        label="Add a rule"
        items={newRules(game).map((rule) => ({
          label: RULE_NAMES[rule.kind],
          run: () => put({ ...format, rules: [...format.rules, rule] }),
        }))}
      />
      {#if isOwn}
        <Button kind="quiet" onclick={() => call('builder:drop-format', { cardGameId, code: format.code })}>
          {isGiven ? 'Reset to the original' : 'Remove this format'}
        </Button>
      {/if}
    </div>
    <p class="soft">
      {#if hasCardList(format, game)}The game’s card list also says which cards are legal, banned and
        restricted.{/if}
      Not checked: {uncheckedIn(format, game).join('; ')}.
    </p>
  </Dialog>
{/if}

<style>
  .formats {
    display: flex;
    align-items: end;
    gap: var(--space-1);
  }
  .formats > :global(div:first-child) {
    flex: 1;
  }
</style>

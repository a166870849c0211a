<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import Tv from '@lucide/svelte/icons/tv';
  import type { Snippet } from 'svelte';
  import type { RecordOf } from '#shared/campaign/campaign.ts';
  import { type Rendered, renderHandout } from '#shared/campaign/handout/render.ts';
  import { lastSent } from '#shared/campaign/messages.ts';
  import { getInt } from '#shared/campaign/notation/hash.ts';
  import { notifyWritten } from '../../core/notices.svelte.ts';
  import { newRun } from '../../core/typing.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ProblemList from '../../ui/ProblemList.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import PairsField from '../parts/PairsField.svelte';
  import Paper from '../parts/Paper.svelte';
  import Split from '../parts/Split.svelte';
  import TemplateBox from './TemplateBox.svelte';

  interface Props {
    handout: RecordOf<'handouts'>;
    /** The choice among the handouts. */
    children: Snippet;
  }

  const { handout, children }: Props = $props();
  const desk = useDesk();
  /** The keys that are typed before the box is left are one step of Undo. */
  let typing = newRun();
  let draft = $state<string | null>(null);
  const template = $derived(draft ?? handout.template);
  const { value, problems } = $derived(renderHandout(desk.campaign, { ...handout, template }));
  const isShown = $derived(getInt(lastSent(desk.campaign, 'stage'), 'handout') === handout.id);

  /** A line that is half typed does not blank the preview. */
  let lastGood: Rendered | null = null;
  const preview = $derived.by(() => {
    lastGood = value ?? lastGood;
    return lastGood;
  });

  const save = (fields: Partial<typeof handout>, run?: string): Promise<void> =>
    desk.change('handouts', handout.id, fields, run);
  const saveAs = async (as: 'html' | 'pdf' | 'tpl'): Promise<void> =>
    notifyWritten('Saved', await desk.do('campaign:export-handout', { id: handout.id, as }));

  async function finishTyping(): Promise<void> {
    const typed = draft;
    if (typed !== null) await save({ template: typed }, typing);
    typing = newRun();
    if (draft === typed) draft = null;
  }
</script>

<Split --side="minmax(0, 1.15fr)">
  <div class="entry">
    {@render children()}
    <IconButton
      icon={Trash}
      label="Remove {handout.name}"
      onclick={() => desk.remove('handouts', handout.id)}
    />
  </div>
  <div class="columns" style:--column="200px">
    <Field isName label="Name" value={handout.name} onsave={(name, run) => save({ name }, run)} />
    <PairsField noun="parameter" value={handout.params} onsave={(params, run) => save({ params }, run)} />
  </div>
  <TemplateBox
    text={template}
    faultyLines={problems.map(({ line }) => line)}
    oninput={(text) => save({ template: (draft = text) }, typing)}
    onblur={finishTyping}
  />
  {#if problems.length > 0}<div class="problems" role="status">
      <ProblemList problems={problems.slice(0, 2)} />
    </div>{/if}
  {#snippet side()}
    <div class="across">
      <Button
        kind={isShown ? 'plain' : 'primary'}
        icon={Tv}
        disabled={!value && !isShown}
        onclick={() => desk.send('stage', isShown ? [] : [['handout', String(handout.id)]])}
      >
        {isShown ? 'Take down' : 'Show'}
      </Button>
      <span class="grow"></span>
      <Button aria-label="Save as PDF" disabled={!value} onclick={() => saveAs('pdf')}>PDF</Button>
      <Button aria-label="Save as HTML" disabled={!value} onclick={() => saveAs('html')}>HTML</Button>
      <Button aria-label="Save the template" onclick={() => saveAs('tpl')}>Template</Button>
    </div>
    {#if preview}<Paper label="Preview" article={preview.article} />{/if}
  {/snippet}
</Split>

<style>
  .problems {
    font-size: var(--text-s);
  }
</style>

<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { Shape } from '#shared/campaign/campaign.ts';
  import { safeLink } from '#shared/campaign/map/image.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import SecretBox from '../parts/SecretBox.svelte';
  import { COLOURS, FILLABLE, TOOLS } from './tools.ts';

  interface Props {
    shape: Shape;
    onlink: (address: string) => void;
  }

  const { shape, onlink }: Props = $props();
  const desk = useDesk();
  const save = (fields: Partial<Shape>, run?: string): unknown =>
    desk.change('shapes', shape.id, fields, run);
  const targets = $derived(
    [
      ...desk.campaign.places.map(({ id, name }) => ({ link: `#place-${id}`, name: `Place: ${name}` })),
      ...desk.campaign.handouts.map(({ id, name }) => ({ link: `#handout-${id}`, name: `Handout: ${name}` })),
    ].map((target, id) => ({ ...target, id })),
  );
  const target = $derived(targets.find(({ link }) => link === shape.link));
  const colours = $derived(
    COLOURS.some(({ value }) => value === shape.colour)
      ? COLOURS
      : [...COLOURS, { value: shape.colour, label: shape.colour }],
  );
</script>

<Panel title={TOOLS[shape.kind].name}>
  {#snippet actions()}<IconButton
      small
      icon={Trash}
      label="Remove the drawing"
      onclick={() => desk.remove('shapes', shape.id)}
    />{/snippet}
  <Field label="Label" value={shape.text} onsave={(text, run) => save({ text }, run)} />
  {#if shape.kind !== 'picture'}<Select
      label="Colour"
      value={shape.colour}
      options={colours}
      onchange={(colour) => save({ colour })}
    />{/if}
  {#if FILLABLE.includes(shape.kind)}<Checkbox
      label="Filled"
      checked={shape.fill}
      onchange={(fill) => save({ fill })}
    />{/if}
  <SecretBox checked={shape.secret} onchange={(secret) => save({ secret })} />
  <RecordSelect
    label="Links to"
    none="A web address, or nothing"
    records={targets}
    value={target?.id ?? null}
    onchange={(id) => save({ link: targets[id ?? -1]?.link ?? '' })}
  />
  {#if !target}<Field
      hideLabel
      label="Web address"
      placeholder="https://"
      value={shape.link}
      check={(link) =>
        !link.trim() || safeLink(link.trim()) ? null : 'A link starts with https://, http:// or mailto:.'}
      onsave={(link, run) => save({ link }, run)}
    />{/if}
  {#if shape.link}<Button onclick={() => onlink(shape.link)}>
      {target ? 'Follow the link' : 'Copy the address'}
    </Button>{/if}
</Panel>

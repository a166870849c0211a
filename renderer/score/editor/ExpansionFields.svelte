<script lang="ts" generics="Part extends Optional">
  import type { Optional } from '#shared/score/module.ts';
  import Field from './Field.svelte';
  import FieldRow from './FieldRow.svelte';
  import { optional, TEXT } from './notations.ts';

  interface Props {
    part: Part;
    onchange: (part: Part) => void;
  }

  const { part, onchange }: Props = $props();
</script>

<FieldRow>
  <Field
    label="Only with"
    placeholder="An expansion"
    as={optional(TEXT)}
    value={part.expansion}
    onchange={(expansion) => onchange({ ...part, expansion })}
  />
  <Field
    label="Only without"
    placeholder="An expansion"
    as={optional(TEXT)}
    value={part.unless}
    onchange={(unless) => onchange({ ...part, unless })}
  />
</FieldRow>

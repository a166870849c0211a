<script lang="ts">
  import { readNotation } from '#shared/campaign/notation/notation.ts';
  import type { Scanner } from '#shared/campaign/notation/scanner.ts';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    value: number | null;
    min?: number;
    max?: number;
    fractions?: boolean;
    live?: boolean;
    /** What leaving it empty means. Without this, it cannot be left empty. */
    blank?: string;
    onsave: (value: number | null) => unknown;
  }

  const { value, min = 0, max = 999_999, fractions = false, blank, onsave, ...rest }: Props = $props();
  const scan = (scanner: Scanner): number =>
    fractions ? scanner.decimal('a number', min) : scanner.integer('a whole number', min, max);
</script>

<Field
  {...rest}
  value={String(value ?? '')}
  notation={{ scan }}
  optional={blank !== undefined}
  placeholder={blank}
  onsave={(text) => onsave(readNotation({ scan }, text).value)}
/>

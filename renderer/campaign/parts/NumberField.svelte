<script lang="ts">
  import { readNotation } from '#shared/campaign/notation/notation.ts';
  import type { Scanner } from '#shared/campaign/notation/scanner.ts';
  import { grouped } from '#shared/core/words.ts';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    hideLabel?: boolean;
    value: number | null;
    min?: number;
    max?: number;
    fractions?: boolean;
    /** What leaving it empty means. Without this, it cannot be left empty. */
    blank?: string;
    onsave: (value: number | null, run: string) => unknown;
  }

  const { value, min = 0, max = 999_999, fractions = false, blank, onsave, ...rest }: Props = $props();
  const scan = (scanner: Scanner): number =>
    fractions ? scanner.decimal('a number', min) : scanner.integer('a whole number', min, max);
</script>

<Field
  {...rest}
  value={String(value ?? '')}
  notation={{ scan }}
  check={(text) => (Number(text) > max ? `The most is ${grouped(max)}.` : null)}
  optional={blank !== undefined}
  placeholder={blank}
  onsave={(text, run) => onsave(readNotation({ scan }, text).value, run)}
/>

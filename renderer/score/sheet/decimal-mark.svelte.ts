import type { DecimalMark } from '#shared/score/local-numbers.ts';
import { call } from '../../core/bridge.ts';

/** How the user's locale writes numbers. It is asked for once, before any sheet is. */
export const locale = $state<{ decimalMark: DecimalMark }>({ decimalMark: '.' });

void call('score:decimal-mark', {}).then((mark) => (locale.decimalMark = mark));

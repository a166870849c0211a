/** SQL for a play's `stamp`, which every change to the play or its seats must set. */
export const NEW_STAMP = '(random() & 0xffffffff)';

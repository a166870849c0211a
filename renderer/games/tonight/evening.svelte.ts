/** It outlives the page, so that the choices are still there after a look at a game. */
export const evening = $state({
  /** Null until someone is ticked or unticked: the last table. */
  playerIds: null as string[] | null,
  /** Null: nobody, or two if nobody else is known. */
  guests: null as number | null,
  /** 0 for any. */
  minutes: 0,
  onlyNeglected: false,
  pickedId: null as string | null,
});

/** The cards that Gemp names otherwise than they are printed, as the `note` column of cards.tsv has them. */
export const GEMP_NAMES: Readonly<Record<string, string>> = {
  '10U98': 'Ruinous Hall',
  '13C24': 'Spring Forth Nimbly',
  '15C60D': 'Forth the Three Hunters!, Dwarven Version',
  '15C60E': 'Forth the Three Hunters!, Elven Version',
  '15C60G': 'Forth the Three Hunters!, Gondor Version',
};

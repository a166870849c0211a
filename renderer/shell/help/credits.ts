/** Where the bundled facts come from. data/README.md says it at length. */
export const CREDITS: Record<string, string> = {
  Dominion:
    'sumpfork/dominiontabs and blakevanlan/KingdomCreator, checked against Mark-Lauman/DominionPicker. Set-up rules from the Rio Grande rulebooks and wiki.dominionstrategy.com. The role tags are model-labelled.',
  'Aeon’s End': 'on3iro/aeons-end-randomizer.',
  'The Lord of the Rings TCG':
    'The Player’s Council’s gemp-lotr, LotR-TCG_CardAnalysis and lotrtcg-card-data, and lesserfish/GCCG-Restoration.',
  'Score modules':
    'Each game’s rulebook, as transcribed in borisyankov/rulespal. For Agricola, also ultraboardgames.com and dennishorte/battlestar.',
  'Games to play':
    'Breakthrough is Dan Troyka’s game, and the others are traditional. Their rulesheets and boards are our own, in the package format of GGP.org. Boards are drawn with libxslt and libxml2, by Daniel Veillard and others, under the MIT licence.',
};

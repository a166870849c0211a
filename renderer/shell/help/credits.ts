/** Where the bundled facts come from. data/README.md says it at length. */
export const CREDITS: Record<string, string> = {
  'The games':
    'Years, player counts, times and weights are BoardGameGeek’s, by way of mutkuoz/whattoplay and GerardDD/Streamlit_bgg_test.',
  Dominion:
    'sumpfork/dominiontabs and blakevanlan/KingdomCreator, checked against Mark-Lauman/DominionPicker. Set-up rules from the Rio Grande rulebooks and wiki.dominionstrategy.com, checked against dwagon/pydominion and Amuzet/Tabletop-Simulator-Scripts. The role tags are model-labelled.',
  'Aeon’s End': 'on3iro/aeons-end-randomizer.',
  'Marvel Legendary': 'Checked against barefootbetters/legendary-arena.',
  'Spirit Island':
    'Checked against SteveBallantine/spirit-island-randomiser and johnnycopes/spirit-islander.',
  'Kingdom Builder': 'Checked against KillHighTech/kingdom-builder-randomizer.',
  'Smash Up': 'Checked against the smashup-cli package.',
  'Root, and the others’ set-up rules': 'Their rulebooks, as transcribed in borisyankov/rulespal.',
  'The Lord of the Rings TCG':
    'The Player’s Council’s gemp-lotr, LotR-TCG_CardAnalysis and lotrtcg-card-data, and lesserfish/GCCG-Restoration.',
  'Score modules':
    'Each game’s rulebook, as transcribed in borisyankov/rulespal. Also rules.dized.com, ultraboardgames.com, libble.eu, dennishorte/battlestar, PatrickMorrell/ArkNovaCompanion, ngnnah/I-And-AI, IllyaArtemchuk/Harmonies-Alphazero, rodrigoalonso91/harmonies-scoresheet, connor-baer/games, jethrojones/qwixx-scorecard and ajgreenwell/wingsim.',
  'Games to play':
    'Breakthrough is Dan Troyka’s game, and the others are traditional. Their rulesheets and boards are our own, in the package format of GGP.org.',
};

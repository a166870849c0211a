// The two places that card text and pictures are downloaded from. The environment can name a mirror for each.
const TEXT_COMMIT = '524758ccf753cfa702de194d360c429ccbfa1ad2';
const TEXT_ADDRESS = `https://raw.githubusercontent.com/PlayersCouncil/LotR-TCG_CardAnalysis/${TEXT_COMMIT}/CardData.csv`;
const TEXT_SHA256 = '3d9740524b5c7f77efd43214aa8c3b73c8b3a9dac5448731d0a2ed668a07447f';
const PICTURES_ADDRESS = 'https://i.lotrtcgpc.net/decipher/';

export function textSource(): { address: string; sha256: string } {
  const { SIDEBOARD_CARD_TEXT_URL, SIDEBOARD_CARD_TEXT_SHA256 } = process.env;
  return {
    address: SIDEBOARD_CARD_TEXT_URL || TEXT_ADDRESS,
    sha256: (SIDEBOARD_CARD_TEXT_SHA256 || TEXT_SHA256).toLowerCase(),
  };
}

/** Ends in a slash. */
export function picturesAddress(): string {
  return (process.env.SIDEBOARD_PICTURES_URL || PICTURES_ADDRESS).replace(/\/?$/, '/');
}

export function hostOf(address: string): string {
  return URL.parse(address)?.host ?? address;
}

// The places that LOTR's card text and pictures are downloaded from. The environment can name a mirror for each.
const TEXT_COMMIT = '524758ccf753cfa702de194d360c429ccbfa1ad2';
const TEXT_ADDRESS = `https://raw.githubusercontent.com/PlayersCouncil/LotR-TCG_CardAnalysis/${TEXT_COMMIT}/CardData.csv`;
const TEXT_SHA256 = '3d9740524b5c7f77efd43214aa8c3b73c8b3a9dac5448731d0a2ed668a07447f';
const GEMP_COMMIT = 'fa09a0a015068267ed762353bafcab0b36f852a3';
const GEMP_ADDRESS = `https://raw.githubusercontent.com/PlayersCouncil/gemp-lotr/${GEMP_COMMIT}/gemp-lotr/`;
/** Of the files in data/lotr/council-files.txt, one after the other. */
const GEMP_SHA256 = 'd7a6f6b2b561377fc672dbd28d6c26cc4c755c9e195591705b144b61cc7fff85';
const PICTURES_ADDRESS = 'https://i.lotrtcgpc.net/decipher/';

interface PinnedSource {
  address: string;
  sha256: string;
}

export function textSource(): PinnedSource {
  const { SIDEBOARD_CARD_TEXT_URL, SIDEBOARD_CARD_TEXT_SHA256 } = process.env;
  return {
    address: SIDEBOARD_CARD_TEXT_URL || TEXT_ADDRESS,
    sha256: (SIDEBOARD_CARD_TEXT_SHA256 || TEXT_SHA256).toLowerCase(),
  };
}

/** Its address is a folder's. */
export function councilSource(): PinnedSource {
  const { SIDEBOARD_COUNCIL_URL, SIDEBOARD_COUNCIL_SHA256 } = process.env;
  return {
    address: asFolder(SIDEBOARD_COUNCIL_URL || GEMP_ADDRESS),
    sha256: (SIDEBOARD_COUNCIL_SHA256 || GEMP_SHA256).toLowerCase(),
  };
}

export function picturesAddress(): string {
  return asFolder(process.env.SIDEBOARD_PICTURES_URL || PICTURES_ADDRESS);
}

export function hostOf(address: string): string {
  return URL.parse(address)?.host ?? address;
}

function asFolder(address: string): string {
  return address.replace(/\/?$/, '/');
}

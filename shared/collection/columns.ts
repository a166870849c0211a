/** What a column of a user's table can mean, as the import preview words it. */
export const ROLES = {
  count: 'Count',
  code: 'Card id',
  name: 'Name',
  subtitle: 'Subtitle',
  set: 'Set',
  number: 'Number',
  rarity: 'Rarity',
  detail: 'Type',
  foil: 'Foil or not',
  foilCount: 'Count of foils',
  condition: 'Condition',
  language: 'Language',
  location: 'Location',
  note: 'Note',
  want: 'Count wanted',
  none: 'Leave out',
} as const;

export type Role = keyof typeof ROLES;

/** The headings that each goes by, best first. Case, spaces and punctuation make no difference. */
export const HEADINGS: Record<Exclude<Role, 'none'>, string[]> = {
  count: names(
    'owned, have, qty owned, quantity owned, number owned, copies owned, count, quantity, qty, copies, amount, own, total qty, regular, normal, non-foil, anzahl, menge, quantité, cantidad, aantal',
  ),
  code: names(
    'card id, collector info, collectors info, card code, code, gemp id, lackey id, blueprint id, imagefile, id',
  ),
  name: names('card name, card title, name, title, card, karte, kartenname, nom, carte, nombre, naam'),
  subtitle: names('subtitle, card subtitle'),
  set: names('set number, set code, set id, set no, set, set name, expansion, edition, series'),
  number: names('card number, collector number, collectors number, card no, number, no, nr, num, nummer, #'),
  rarity: names('rarity'),
  detail: names('type, card type, detail, kind'),
  foil: names('foil, is foil, finish, foiled'),
  foilCount: names('foil count, foil qty, foil quantity, foils, qty foil, foils owned'),
  condition: names('condition, cond, grade, zustand, état'),
  language: names('language, lang, sprache, langue, idioma, taal'),
  location: names('location, binder, binder name, box, storage, where, ort'),
  note: names('note, notes, comment, comments, remark, remarks, notiz'),
  want: names('want, wanted, wants, need, needed, wishlist, want list'),
};

const CARD_ROLES: readonly Role[] = ['code', 'name', 'number'];

/** Whether a column of this role can say which card a row is. */
export function namesACard(role: Role): boolean {
  return CARD_ROLES.includes(role);
}

export function isACount(role: Role): boolean {
  return role === 'count' || role === 'foilCount' || role === 'want';
}

function names(list: string): string[] {
  return list.split(', ');
}

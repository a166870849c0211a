/** What Insert offers. Each works by itself, in any campaign. */
export const PIECES: Record<string, string> = {
  Heading: 'heading 2 "A heading"',
  Paragraph: 'paragraph "Plain, "\nbold "bold"\ntext " and "\nitalic "italic."',
  List: 'item "First"\nitem "Second"',
  Table: 'table "Name" "Price"\nrow "Rope" "1 gp"',
  'Table of the party':
    'table "Name" "Hit points" "Where"\nfor hero in party\n  row hero.name hero.hp hero.where\nend',
  'The journal': 'for entry in journal\n  paragraph\n  bold entry.when " "\n  text entry.text\nend',
  'The map': 'map',
  'Table of contents': 'contents',
  'Bookmark and link':
    'paragraph "A spot to come back to."\nbookmark "spot"\nparagraph\nlink "spot" "Back to the spot"',
  'Web link': 'paragraph\nurl "https://example.org" "A page"',
  Index: 'paragraph "The ferry runs at dawn."\nkey "things" "Ferry"\nindex "things"',
  Region: 'region "summary"\ninto "summary"\n  paragraph "This goes where the region stands."\nend',
  Condition: 'if effects\n  paragraph "Magic is at work."\nelse\n  paragraph "All is quiet."\nend',
  'Page break': 'pagebreak',
};

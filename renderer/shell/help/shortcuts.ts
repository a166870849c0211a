/** The keys of each tool that are in no menu, as pairs of keys and effect. */
export const TOOL_KEYS: Record<string, [keys: string, effect: string][]> = {
  'Card search in a deck': [
    ['Up, Down', 'Choose a card'],
    ['Enter', 'Add a copy'],
    ['Shift+Enter', 'Remove a copy'],
    ['Alt+0…4', 'Set the copies'],
    ['CmdOrCtrl+Enter', 'Ring-bearer or commander'],
    ['Alt+S', 'Add to the sideboard'],
    ['Alt+M', 'Add to the maybe-pile'],
  ],
  'Score sheet': [
    ['Tab', 'Along the row'],
    ['Enter', 'Down the column'],
    ['Shift+Enter', 'Up the column'],
    ['Backspace', 'Clear a choice'],
  ],
  'Logging a play': [['Enter', 'To the next score']],
  'A match': [
    ['Left, Right', 'Step through the moves'],
    ['Home, End', 'The start, and the latest move'],
    ['Up, Down', 'Go through the list of legal moves'],
    ['Enter', 'Play the selected move'],
    ['Escape', 'Clear the selection'],
  ],
  Campaign: [
    ['Enter', 'In a damage box, wound'],
    ['Shift+Enter', 'In a damage box, heal'],
    ['Arrows', 'Move the map'],
    ['+, -', 'Zoom the map'],
    ['Space', 'Use the map tool at the middle'],
    ['Enter, Escape', 'End a drawing, or drop the tool'],
    ['Delete', 'Remove the picked drawing'],
  ],

  'The manual': [['Alt+Left', 'Back']],
};

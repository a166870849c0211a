// A move is (move COLUMN ROW COLUMN ROW).
{
  [BOARD_INTERFACE_JS]

  getCellForMove: function (move) {
    return 'cell_' + move[1] + move[2];
  },

  getTargetsForMove: function (move) {
    return [document.getElementById('cell_' + move[3] + move[4])];
  }
}

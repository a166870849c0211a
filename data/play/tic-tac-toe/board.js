// A move is (mark COLUMN ROW).
{
  [BOARD_INTERFACE_JS]

  getCellForMove: function (move) {
    return 'cell_' + move[1] + move[2];
  },

  getTargetsForMove: function () {
    return [];
  }
}

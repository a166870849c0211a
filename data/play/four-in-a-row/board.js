// A move is (drop COLUMN).
{
  [BOARD_INTERFACE_JS]

  getCellForMove: function (move) {
    return 'column_' + move[1];
  },

  getTargetsForMove: function () {
    return [];
  }
}

-- The pieces of board games. As on a real board, the players keep to the rules themselves.

---@class GamePiece
---@field kind string
---@field white boolean
---@field square integer from 1, row by row; 0 is off the board

---@class BoardGame
---@field columns integer
---@field rows integer
---@field stacks boolean? pieces of one colour can share a square
---@field set_up fun(put: fun(kind: string, white: boolean, column: integer, row: integer))

local games = {
  ---@type table<string, BoardGame>
  all = {},
}

-- White is on the right, as a client's art has it.
games.all.chess = { columns = 8, rows = 8, set_up = function(put)
  for row, kind in ipairs { "rook", "knight", "bishop", "king", "queen", "bishop", "knight", "rook" } do
    put(kind, false, 1, row)
    put("pawn", false, 2, row)
    put("pawn", true, 7, row)
    put(kind, true, 8, row)
  end
end }

games.all.checkers = { columns = 8, rows = 8, stacks = true, set_up = function(put)
  for _, row in ipairs { 1, 2, 3, 6, 7, 8 } do
    for column = 2 - row % 2, 8, 2 do
      put("checker", row < 4, column, row)
    end
  end
end }

games.all.backgammon = { columns = 12, rows = 2, stacks = true, set_up = function(put)
  for _, point in ipairs { { 1, 5, true }, { 5, 3, false }, { 7, 5, false }, { 12, 2, true } } do
    for _ = 1, point[2] do
      put("checker", point[3], point[1], 1)
      put("checker", not point[3], point[1], 2)
    end
  end
end }

---The pieces of a game that has not begun.
---@param game BoardGame
---@return GamePiece[]
function games.new(game)
  local pieces = {}
  game.set_up(function(kind, white, column, row)
    pieces[#pieces + 1] = { kind = kind, white = white, square = (row - 1) * game.columns + column }
  end)
  return pieces
end

---Moves a piece, and takes off the board whatever cannot share its new square.
---@param game BoardGame
---@param pieces GamePiece[]
---@param moved GamePiece
---@param square integer
function games.move(game, pieces, moved, square)
  for _, other in ipairs(pieces) do
    if other.square == square and not (game.stacks and other.white == moved.white) then
      other.square = 0
    end
  end
  moved.square = square
end

return games

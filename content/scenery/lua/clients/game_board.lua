-- Shows a game board to an Ultima Online client, as a gump in which the pieces and the free squares are buttons.

local ID, PAPER, DOT = "game_board", 9200, 0x837
local LEFT, TOP, FOOT = 20, 30, 290
local WHITE_ART = {
  checker = 0x91B, bishop = 0x91C, rook = 0x91D, king = 0x91E, knight = 0x91F, pawn = 0x920, queen = 0x921,
}
local TO_BLACK = 7
local HEIGHTS = { checker = 0, pawn = 8 } -- how much higher than a checker the art must start; 20 for the rest

---@param state table
---@param square integer
---@param pile integer how many pieces lie below
---@return integer x, integer y
local function position(state, square, pile)
  local column, row = (square - 1) % state.columns, math.floor((square - 1) / state.columns)
  if state.rows == 2 then
    local depth = math.min(17 * pile, 85)
    return LEFT + 42 + math.floor(16.5 * column), TOP + (row == 0 and 6 + depth or 187 - depth)
  end
  return LEFT + 44 + 25 * column, TOP + 5 + 25 * row - 4 * pile
end

---@param state table
---@return table
local function layout(state)
  local held, piles, off = state.pieces[state.held or 0], {}, 0
  local gump = {
    id = ID, title = state.name, { background = PAPER, width = 325, height = 390 },
    { image = state.rows == 2 and 0x92E or 0x91A, x = LEFT, y = TOP },
    { text = held and ("Where does the %s go?"):format(held.kind) or "Pick a piece.", x = LEFT, y = FOOT + 45 },
    { button = { "reset", {} }, label = "New game", x = LEFT, y = FOOT + 68 },
    held and { button = { "put", { square = 0 } }, label = "Take it off", x = LEFT + 140, y = FOOT + 68 } or false,
  }
  for number, piece in ipairs(state.pieces) do
    local x, y, square = LEFT + 9 * off, FOOT, piece.square
    if square > 0 then
      x, y = position(state, square, piles[square] or 0)
    else
      off = off + 1
    end
    piles[square] = (piles[square] or 0) + 1
    local lands = held and held ~= piece and square > 0 and (state.stacks or held.white ~= piece.white)
    local art = (WHITE_ART[piece.kind] or WHITE_ART.checker) + (piece.white and 0 or TO_BLACK)
    gump[#gump + 1] = {
      button = lands and { "put", { square = square } } or { "pick", { piece = number } },
      art = art, pressed = art, x = x, y = y - (HEIGHTS[piece.kind] or 20),
    }
  end
  for square = 1, held and state.columns * state.rows or 0 do
    if not piles[square] then
      local x, y = position(state, square, 0)
      gump[#gump + 1] = { button = { "put", { square = square } }, art = DOT, pressed = DOT, x = x + 5, y = y + 5 }
    end
  end
  return gump
end

uo.present {
  panel = ID,
  show = function(player, state, _, shown)
    if not state then
      return player:close_dialog(ID)
    end
    while shown.current do
      local answer = player:gump(layout(state))
      if player.deleted or not shown.current then
        return
      end
      local pressed = answer and answer.button or { "close", {} }
      panel.act(player, ID, pressed[1], pressed[2])
    end
  end,
}

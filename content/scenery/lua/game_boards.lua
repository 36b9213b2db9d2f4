-- A game board's window. Everyone who has it open sees each move.

local games = require("lib.scenery.games")

local PANEL, WATCH_RANGE = "game_board", 3

data.declare_params("item", { game = "string: what a board is for: chess, checkers or backgammon" })

---@param player Mobile
---@param board Item
---@param held integer? the number of the piece that the player has picked up
local function show(player, board, held)
  local game = games.all[board:param("game")]
  player:panel(PANEL, {
    board = board, name = board.name, columns = game.columns, rows = game.rows, stacks = game.stacks,
    pieces = board.vars.pieces or games.new(game), held = held,
  })
end

---@param board Item
---@param pieces GamePiece[]?
---@param mover Mobile
local function change(board, pieces, mover)
  board.vars.pieces = pieces
  for _, other in ipairs(mobile.near(board, WATCH_RANGE)) do
    local shown = other.session and panel.state(other, PANEL)
    if shown and shown.board == board.id then
      show(other, board, other ~= mover and shown.held or nil)
    end
  end
end

---@param name string
---@param args table<string, string>
---@param run fun(player: Mobile, board: Item, args: table, held: integer?)
local function action(name, args, run)
  panel.action {
    panel = PANEL, name = name, args = args,
    run = function(player, given, shown)
      local board = item.get(shown.board)
      if board and not player.dead and player:reaches(board) then
        run(player, board, given, shown.held)
      else
        player:tell("You cannot reach the board.")
        player:panel(PANEL, nil)
      end
    end,
  }
end

action("pick", { piece = "integer" }, function(player, board, args, held)
  show(player, board, args.piece ~= held and args.piece or nil)
end)

action("put", { square = "integer" }, function(player, board, args, held)
  local game = games.all[board:param("game")]
  local pieces = board.vars.pieces or games.new(game)
  if held and pieces[held] and args.square >= 0 and args.square <= game.columns * game.rows then
    games.move(game, pieces, pieces[held], args.square)
    change(board, pieces, player)
  end
end)

action("reset", {}, function(player, board)
  change(board, nil, player)
end)

---@param ctx ItemContext
function on_item_scenery_game_board_double_click(ctx)
  if games.all[ctx.item:param("game") or ""] then
    show(ctx.player, ctx.item)
  else
    ctx:refuse("Nobody knows what is played on that.")
  end
end

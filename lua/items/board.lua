local board = require("lib.board")

---@param ctx ItemContext
function on_item_items_board_double_click(ctx)
  board.open(ctx.player, ctx.item)
end

---@param player Mobile
---@param thing Item
---@return table[]
local function removable(player, thing)
  local options = {}
  for _, post in ipairs(board.posts(thing)) do
    if board.may_remove(player, post) then
      options[#options + 1] = { label = post.poster .. ": " .. post.subject, value = post.id }
    end
  end
  return options
end

-- ClassicUO's own Remove button is only for posts under the reader's name.
---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local thing = e.entity --[[@as Item]]
  if thing.is_item and thing.template.script_id == "items.board" and removable(e.player, thing)[1] then
    e:add("Remove a post", function(player)
      local id = player:choose { title = "Remove which post?", options = removable(player, thing) }
      if id and not thing.deleted then
        panel.act(player, "board", "remove", { board = thing, id = id })
      end
    end)
  end
end, { id = "board.menu" })

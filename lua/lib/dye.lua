-- The dye picker.

local FIRST_HUE, LAST_HUE = 2, 1001

local dye = {}

---By player id. A reload forgets them.
---@type table<integer, fun(hue: integer)>
local waiting = {}

---Lets a player pick a hue from 2 to 1001 for an item. fn is not called if they never do, so check reach in it.
---@param player Mobile
---@param thing Item
---@param fn fun(hue: integer)
function dye.pick(player, thing, fn)
  waiting[player.id] = fn
  player:panel("dye", { item = thing, name = thing.name, hue = thing.hue })
end

panel.action {
  panel = "dye", name = "pick", args = { item = "item", hue = "integer" },
  run = function(player, args, shown)
    local fn = waiting[player.id]
    if args.item.id ~= shown.item then -- from an earlier picker, which ClassicUO cannot close
      return
    end
    waiting[player.id] = nil
    player:panel("dye", nil)
    if fn then
      fn(math.max(FIRST_HUE, math.min(LAST_HUE, args.hue)))
    else
      player:tell("The dye did not take. Please try again.")
    end
  end,
}

---@param e LogoutEvent
events.on("logout", function(e)
  waiting[e.player.id] = nil
end, { id = "dye.logout" })

return dye

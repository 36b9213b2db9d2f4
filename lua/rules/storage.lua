-- Whoever has goods in storage is reminded of them.

local storage = require("lib.storage")

---@param e LoginEvent
events.on("login", function(e)
  if e.player.account.vars.storage and storage.PLACES[1] then
    e.player:tell(("Goods are in storage for you. Collect them %s."):format(storage.where()))
  end
end, { id = "storage.reminder" })

-- A pack guards things, such as a chest in a house, with handlers that are gone while it is switched off. So that
-- nothing is stolen meanwhile, it names the house in the chest's vars.kept_by, and that holds while the house is inert.

---@param e ItemAccessEvent
events.on("item_access", function(e)
  local keeper = e.outermost.vars.kept_by
  if keeper and not keeper.deleted and keeper.inert then
    if e.allowed and e.action ~= "touch" then
      e.player:tell("That cannot be used just now.")
    end
    return false
  end
end, { id = "keepers.refuse_access", priority = 1000 })

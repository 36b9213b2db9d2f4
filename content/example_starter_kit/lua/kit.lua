---@param e LoginEvent
events.on("login", function(e)
  local account = e.session.account
  if not account.vars.had_starter_kit then
    account.vars.had_starter_kit = true
    e.player:give("starter_bag")
    e:reply("There is a bag of supplies in your backpack.")
  end
end, { id = "example_starter_kit.give" })

---@param e DiedEvent
events.on("died", function(e)
  if e.mobile.level < pack.setting("least_level") then
    return
  end
  for _, earned in ipairs(e.shares) do
    if earned.share >= 0.1 then
      earned.player:give("valor_token")
      earned.player:tell("You earn a token of valor.")
    end
  end
end, { id = "example_tokens.drop" })

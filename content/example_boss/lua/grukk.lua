ai.temperament {
  name = "warlord",
  extends = "boss",
  attacks = { nova = { kind = "fire" } },
  on_phase = function(e)
    if e.name == "enraged" and not e.mobile.vars.called_guards then
      e.mobile.vars.called_guards = true
      e.mobile:say("To me, guards!")
      for _ = 1, 2 do -- a builder's Grukk gives no loot, and so neither do his guards
        mobile.spawn("orc", e.mobile.place):set_param("no_rewards", e.mobile:param("no_rewards"))
      end
    end
  end,
}

---@param e DiedEvent
events.on("died", function(e)
  if e.mobile.template.id ~= "grukk" or not e.corpse or not e.killer then
    return
  end
  for _, drop in ipairs(e.corpse.contents) do
    if drop.template.id == "grukk_blade" then
      drop.name = ("%s, won by %s"):format(drop.name, e.killer.name)
    end
  end
end, { id = "example_boss.died" })

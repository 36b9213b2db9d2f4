-- What has the param no_rewards makes nobody richer. Builders without cheats give it to all that they place.
-- The rule is here, and not in their pack, so that it holds on any shard that loads what they built.

data.declare_params("spawner", { no_rewards = "boolean: its creatures have this param" })
data.declare_params("mobile", { no_rewards = "boolean: it gives no loot, gear or experience, and cannot be tamed" })
data.declare_params("item", { no_rewards = "boolean: nothing can be gathered or carved from it" })

---@param e SpawnEvent
events.on("spawn", function(e)
  local from = e.mobile.spawner and spawner.get(e.mobile.spawner)
  if from and from.params.no_rewards then
    e.mobile:set_param("no_rewards", true)
  end
end, { id = "rewards.mark", priority = 100 })

---@param e DeathEvent
events.on("death", function(e)
  if not e.mobile.is_player and e.mobile:param("no_rewards") then
    e.loot, e.shares, e.exp, e.keep_items = {}, {}, 0, true
  end
end, { id = "rewards.withhold", priority = -100 })

---@param e DiedEvent
events.on("died", function(e)
  if e.corpse and not e.mobile.deleted and not e.mobile.is_player and e.mobile:param("no_rewards") then
    e.corpse:set_param("no_rewards", true)
  end
end, { id = "rewards.mark_corpse", priority = 100 })

-- What a stable master does: keeps, sells and raises pets.

local npc = require("lib.npc")
local stables = require("pets:lib.stables")

data.declare_params("mobile", {
  stable_master = "boolean: it stables pets, and raises their ghosts",
  sells_pets = "integer{}: the price of each animal that it sells, by template",
})

---@param player Mobile
---@param master Mobile
---@return Mobile[]
local function stabled(player, master)
  local list = stables.list(player)
  if #list == 0 then
    master:say("I have none of your animals.")
  end
  return list
end

npc.job {
  param = "stable_master", id = "pets.stable", label = "Stable", keywords = { "stable" }, client_ids = { 0x8 },
  run = function(player, master)
    local picked = player:target { prompt = ("Stable which animal? It costs %d gold."):format(stables.FEE) }
    if picked and not picked.mobile then
      player:tell("That is not an animal.")
    elseif picked and npc.still_served(player, master) then
      stables.leave(player, picked.mobile)
    end
  end,
}

npc.job {
  param = "stable_master", id = "pets.claim_all", label = "Claim All", keywords = { "claim" }, client_ids = { 0x9 },
  run = function(player, master)
    for _, creature in ipairs(stabled(player, master)) do
      stables.claim(player, creature)
    end
  end,
}

npc.job {
  param = "stable_master", id = "pets.claim_one", label = "Claim one animal",
  run = function(player, master)
    local list, options = stabled(player, master), {}
    for i, creature in ipairs(list) do
      options[i] = { label = creature.name, value = i }
    end
    local picked = #list > 0 and player:choose { id = "pets.claim", title = "Your stabled animals", options = options }
    if picked and npc.still_served(player, master) then
      stables.claim(player, list[picked])
    end
  end,
}

npc.job {
  param = "stable_master", id = "pets.revive", label = ("Raise my pet (%d gold)"):format(stables.REVIVAL_FEE),
  run = function(player, master)
    if not stables.revive(player) then
      master:say("I see no ghost of any pet of yours.")
    end
  end,
}

npc.job {
  param = "sells_pets", id = "pets.sell", label = "Buy an animal",
  run = function(player, master, prices)
    local options = {}
    for id, price in pairs(prices) do
      local template = mobile.template(id)
      options[#options + 1] = template and { label = ("%s, %d gold"):format(template.name, price), value = id }
    end
    table.sort(options, function(a, b) return a.value < b.value end)
    local id = #options > 0 and player:choose { id = "pets.sell", title = "Animals for sale", options = options }
    if id and npc.still_served(player, master) then
      stables.sell(player, id, prices[id])
    end
  end,
}

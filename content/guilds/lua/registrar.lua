-- Founding a guild.

local bank = require("lib.bank")
local guilds = require("guilds:lib.guilds")
local names = require("guilds:lib.names")
local npc = require("lib.npc")
local window = require("guilds:lib.window")

local FEE = pack.setting("founding_fee")

data.declare_params("mobile", { guild_registrar = "boolean: it founds guilds" })

---@param player Mobile
---@param name string
---@param tag string
---@return string? why not
local function found(player, name, tag)
  local why = guilds.of(player) and "You are in a guild already." or names.objection("name", name)
    or names.objection("tag", tag)
  if why then
    return why
  elseif not bank.pay(player, FEE) then
    return ("You do not have %d gold, in your backpack and your bank together."):format(FEE)
  end
  guilds.found(player, name, tag)
  player:tell(("You have founded %s. Type .guild to run it, and .g to speak to it."):format(name))
  window.show(player)
end

npc.job {
  param = "guild_registrar", id = "guilds.found", label = "Found a guild", keywords = { "guild" }, main = true,
  run = function(player, registrar)
    if guilds.of(player) then
      return window.show(player)
    end
    local name, tag, why = "", "", nil
    repeat
      local answer = player:ask {
        id = "guilds.found", title = "Found a guild", text = why or ("The fee is %d gold."):format(FEE),
        { field = "name", label = "Name", value = name, max = names.LONGEST.name },
        { field = "tag", label = "Tag, shown after members' names", value = tag, max = names.LONGEST.tag },
        buttons = { "Found", "Cancel" },
      }
      if not answer or answer.button ~= "Found" or not npc.still_served(player, registrar) then
        return
      end
      name, tag = names.tidy(answer.name), names.tidy(answer.tag)
      why = found(player, name, tag)
    until not why
  end,
}

-- Whose backpack a thief or a beggar may hope for something from.

local combat = require("lib.combat")
local cooldown = require("lib.cooldown")

local FROM_PLAYERS, REFILL_SECONDS = pack.setting("steal_from_players"), pack.setting("refill_seconds")
local NEARLY_EMPTY, NOTICED_WITHIN = 10, 8

local pockets = {}

data.declare_params("mobile", { pockets = "loot: what thieves and beggars find in its backpack, again and again" })

---Whether a mobile has pockets of its own. One that works for a player has not.
---@param who Mobile
---@return boolean
function pockets.has(who)
  return not who.is_player and not not who:param("pockets") and not who:param("no_rewards")
    and not who.vars.kept_by and not ai.master(who)
end

---Fills a mobile's pockets if that is due. They stay empty until somebody takes an interest.
---@param who Mobile
function pockets.fill(who)
  if pockets.has(who) and who:count("gold") < NEARLY_EMPTY and cooldown.take(who, "pockets", REFILL_SECONDS) then
    loot.spawn(who:param("pockets"), who.backpack)
  end
end

---Whether a thief may try a mobile's backpack. Where they could not harm its owner, they cannot rob them either.
---@param thief Mobile
---@param who Mobile
---@return boolean
function pockets.open_to(thief, who)
  if who == thief or thief.dead or who.inert or who.vars.kept_by or who:param("no_rewards") then
    return false
  elseif who.is_player and not (FROM_PLAYERS and who.session and who.session.role == "player") then
    return false
  end
  return who.notoriety == "invulnerable" and pockets.has(who) or (combat.can_harm(thief, who))
end

---Tells those who can see a thief what they are up to.
---@param thief Mobile
---@param text string
function pockets.notice(thief, text)
  for _, witness in ipairs(mobile.near(thief, NOTICED_WITHIN)) do
    if witness.is_player and witness ~= thief and witness:sees(thief) then
      witness:tell(text)
    end
  end
end

return pockets

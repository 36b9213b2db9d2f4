-- Fame, which comes of great deeds, karma, which says whether they were good, and the titles that they earn.

local catalog = require("lib.skills.catalog")
local skills = require("lib.skills")

local MOST, LORDLY = 15000, 10000
local FAME_STEPS = { 1250, 2500, 5000, LORDLY }
local KARMA_STEPS = { -9999, -4999, -2499, -1249, -624, 625, 1250, 2500, 5000, 10000 }
-- A row for each step of fame, and a word for each of karma.
local EPITHETS = {
  "Outcast Despicable Scoundrel Unsavory Rude - Fair Kind Good Honest Trustworthy",
  "Wretched Dastardly Malicious Dishonorable Disreputable Notable Upstanding Respectable Honorable Commendable "
    .. "Estimable",
  "Nefarious Wicked Vile Ignoble Notorious Prominent Reputable Proper Admirable Famed Great",
  "Dread Evil Villainous Sinister Infamous Renowned Distinguished Eminent Noble Illustrious Glorious",
  "Dread Evil Dark Sinister Dishonored - Distinguished Eminent Noble Illustrious Glorious",
}
local RANKS = { "Neophyte", "Novice", "Apprentice", "Journeyman", "Expert", "Adept", "Master", "Grandmaster" }
local AMOUNTS = { "a little", "some", "a good amount of", "a lot of" }
local AMOUNT_STEPS = { 11, 21, 41 }

local reputation = {}

---@param value number
---@param steps number[] in rising order
---@return integer index 1 below the first step
local function step_of(value, steps)
  local index = 1
  while steps[index] and value >= steps[index] do
    index = index + 1
  end
  return index
end

---A mobile's fame, from 0 to 15,000.
---@param who Mobile
---@return integer
function reputation.fame(who)
  return who.vars.fame or who.template.fame
end

---A mobile's karma, from -15,000 to 15,000.
---@param who Mobile
---@return integer
function reputation.karma(who)
  return who.vars.karma or who.template.karma
end

---Sets a mobile's fame and karma. The most famous players are Lords and Ladies, unless they have another prefix.
---@param who Mobile
---@param fame number
---@param karma number
function reputation.set(who, fame, karma)
  who.vars.fame = math.floor(math.max(0, math.min(MOST, fame)))
  who.vars.karma = math.floor(math.max(-MOST, math.min(MOST, karma)))
  if who.is_player and (who.prefix == "" or who.prefix == "Lord" or who.prefix == "Lady") then
    who.prefix = fame < LORDLY and "" or who.female and "Lady" or "Lord"
  end
  who:refresh_tooltip()
end

---What a deed changes for one who has some fame or karma already: nothing, once they have 100 times its worth.
---@param has number
---@param worth number
---@return integer
function reputation.change(has, worth)
  local change = math.modf(worth - math.modf(has / 100))
  return change * worth > 0 and change or 0
end

---@param player Mobile
---@param what string
---@param change integer
local function announce(player, what, change)
  if change ~= 0 then
    local amount = AMOUNTS[step_of(math.abs(change), AMOUNT_STEPS)]
    player:tell(("You have %s %s %s."):format(change > 0 and "gained" or "lost", amount, what))
  end
end

---Gives a player the fame and karma of a deed, less what they have already, and tells them. Either may be negative.
---@param player Mobile
---@param fame number
---@param karma number
function reputation.award(player, fame, karma)
  local had_fame, had_karma = reputation.fame(player), reputation.karma(player)
  reputation.set(player, had_fame + reputation.change(had_fame, fame), had_karma + reputation.change(had_karma, karma))
  announce(player, "fame", reputation.fame(player) - had_fame)
  announce(player, "karma", reputation.karma(player) - had_karma)
end

---The word for a mobile's fame and karma, such as "Glorious", if they have earned one.
---@param who Mobile
---@return string?
function reputation.epithet(who)
  local words = {}
  for word in EPITHETS[step_of(reputation.fame(who), FAME_STEPS)]:gmatch("%S+") do
    words[#words + 1] = word
  end
  local word = words[step_of(reputation.karma(who), KARMA_STEPS)]
  return word ~= "-" and word or nil
end

---What a mobile's best skill makes it, such as "Adept Swordsman", or nil below 30 points.
---@param who Mobile
---@return string?
function reputation.profession(who)
  local best, most = nil, 0
  for _, skill in ipairs(catalog.all) do
    local points = skills.get(who, skill.id)
    if points > most then
      best, most = skill, points
    end
  end
  local rank = RANKS[math.min(#RANKS, math.floor(most / 10) - 2)]
  if best and rank then
    local trade = best.title or ("in " .. best.name)
    return rank .. " " .. (who.female and trade:gsub("man$", "woman") or trade)
  end
end

---A mobile's whole title, such as "The Glorious Lady Alice, Grandmaster Mage".
---@param who Mobile
---@return string
function reputation.title(who)
  local epithet, profession = reputation.epithet(who), reputation.profession(who)
  local name = (who.prefix .. " " .. who.name .. " " .. who.suffix):match("^ *(.-) *$")
  return (epithet and "The " .. epithet .. " " or "") .. name .. (profession and ", " .. profession or "")
end

return reputation

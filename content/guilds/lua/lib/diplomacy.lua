-- Wars and alliances. Both need the consent of both guilds, and either can end them alone.

local guilds = require("guilds:lib.guilds")

local MOST_ALLIES = pack.setting("most_allies")
local AGREEMENTS = { war = "begin_war", peace = "end_war", alliance = "ally" }

local diplomacy = {}

---The guilds of a guild's alliance, itself among them. One with no allies is the only one.
---@param guild Guild
---@return Guild[]
function diplomacy.alliance(guild)
  local list = {}
  for i, id in ipairs(guild.alliance and guilds.book("alliances")[guild.alliance] or { guild.id }) do
    list[i] = guilds.get(id)
  end
  return list
end

---@param a Guild
---@param b Guild
---@return "war"|"alliance"|"peace"
function diplomacy.between(a, b)
  return a.wars[b.id] and "war" or a.alliance and a.alliance == b.alliance and "alliance" or "peace"
end

---@param a Guild
---@param b Guild
---@param news string
local function tell_both(a, b, news)
  guilds.announce(a, news)
  guilds.announce(b, news)
end

---@param a Guild
---@param b Guild
function diplomacy.begin_war(a, b)
  a.wars[b.id], b.wars[a.id] = 0, 0
  team.relate(a.team, b.team, "enemy")
  tell_both(a, b, ("%s and %s are at war."):format(a.name, b.name))
end

---@param a Guild
---@param b Guild
---@param news string?
function diplomacy.end_war(a, b, news)
  for _, player in ipairs(guilds.online(a)) do
    guilds.allow_last_blows(player, b)
  end
  local score = (" They killed %d and %d."):format(a.wars[b.id], b.wars[a.id])
  a.wars[b.id], b.wars[a.id], a.offers[b.id], b.offers[a.id] = nil, nil, nil, nil
  team.relate(a.team, b.team, "neutral")
  tell_both(a, b, (news or ("%s and %s have made peace."):format(a.name, b.name)) .. score)
end

---Joins two guilds, of which at most one has allies.
---@param a Guild
---@param b Guild
function diplomacy.ally(a, b)
  local host, newcomer = b.alliance and b or a, b.alliance and a or b
  local allies, alliances = diplomacy.alliance(host), guilds.book("alliances")
  if not host.alliance then
    host.alliance = guilds.new_id()
    alliances[host.alliance] = { host.id }
  end
  table.insert(alliances[host.alliance], newcomer.id)
  newcomer.alliance = host.alliance
  for _, ally in ipairs(allies) do
    ally.offers[newcomer.id], newcomer.offers[ally.id] = nil, nil
    team.relate(ally.team, newcomer.team, "ally")
    tell_both(ally, newcomer, ("%s and %s are allies."):format(ally.name, newcomer.name))
  end
end

---@param guild Guild
function diplomacy.leave_alliance(guild)
  local id, allies, staying = guild.alliance, diplomacy.alliance(guild), {}
  if not id then
    return
  end
  for _, ally in ipairs(allies) do
    if ally.id == guild.id or #allies == 2 then
      ally.alliance = nil
    end
    if ally.id ~= guild.id then
      staying[#staying + 1] = ally.id
      team.relate(ally.team, guild.team, "neutral")
    end
  end
  guilds.book("alliances")[id] = #staying > 1 and staying or nil
  for _, ally in ipairs(allies) do
    guilds.announce(ally, guild.name .. " has left the alliance.")
  end
end

---Why two guilds cannot agree on something now.
---@param a Guild
---@param b Guild
---@param what "war"|"peace"|"alliance"
---@return string?
function diplomacy.objection(a, b, what)
  local now = diplomacy.between(a, b)
  if a.id == b.id then
    return "That is your own guild."
  elseif what == "peace" then
    return now ~= "war" and "You are not at war with them." or nil
  elseif now ~= "peace" then
    return now == "war" and "You are at war with them." or "They are your allies."
  elseif what == "war" then
    return nil
  elseif a.alliance and b.alliance then
    return "Each of you has an alliance already."
  end
  local ours, theirs = diplomacy.alliance(a), diplomacy.alliance(b)
  if #ours + #theirs > MOST_ALLIES then
    return "The alliance is full."
  end
  for _, one in ipairs(ours) do
    for _, other in ipairs(theirs) do
      if one.wars[other.id] then
        return ("%s and %s are at war."):format(one.name, other.name)
      end
    end
  end
end

---Proposes something to another guild, or agrees if they have proposed the same.
---@param from Guild
---@param to Guild
---@param what "war"|"peace"|"alliance"
---@return string? why not
function diplomacy.propose(from, to, what)
  local why = diplomacy.objection(from, to, what)
  if why then
    return why
  elseif from.offers[to.id] == what then
    from.offers[to.id], to.offers[from.id] = nil, nil
    diplomacy[AGREEMENTS[what]](from, to)
  elseif to.offers[from.id] == what then
    return "You have proposed that already."
  else
    to.offers[from.id] = what
    local offer = what == "alliance" and "an alliance" or what
    tell_both(from, to, ("%s proposes %s to %s."):format(from.name, offer, to.name))
  end
end

---Turns down what another guild has proposed, and withdraws what was proposed to it.
---@param from Guild
---@param to Guild
function diplomacy.decline(from, to)
  if from.offers[to.id] or to.offers[from.id] then
    from.offers[to.id], to.offers[from.id] = nil, nil
    tell_both(from, to, ("%s ends the talks with %s."):format(from.name, to.name))
  end
end

---Ends all that a guild has with others.
---@param guild Guild
function diplomacy.withdraw(guild)
  diplomacy.leave_alliance(guild)
  for _, other in ipairs(guilds.all()) do
    other.offers[guild.id] = nil
    if other.wars[guild.id] then
      diplomacy.end_war(other, guild, ("%s has outlasted %s."):format(other.name, guild.name))
    end
  end
end

return diplomacy

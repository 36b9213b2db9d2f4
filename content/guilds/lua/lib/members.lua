-- What members may do to their guild and to each other. Each function returns why not, or nothing if it is done.

local guilds = require("guilds:lib.guilds")
local names = require("guilds:lib.names")

local MOST_MEMBERS = pack.setting("most_members")
local ABSENT_SECONDS = pack.setting("absent_leader_days") * 86400

local members = {
  ---The least rank for each power.
  POWERS = {
    invite = guilds.EMISSARY, dismiss = guilds.EMISSARY, rank = guilds.EMISSARY, title = guilds.EMISSARY,
    war = guilds.WARLORD, alliance = guilds.LEADER, edit = guilds.LEADER,
  },
}

---Why a player lacks a power, if they do.
---@param player Mobile
---@param power string a key of members.POWERS
---@return string?
function members.lacks(player, power)
  local _, own = guilds.of(player)
  if not own then
    return "You are not in a guild."
  elseif own.rank < members.POWERS[power] then
    return ("That takes the rank of %s."):format(guilds.RANKS[members.POWERS[power]])
  end
end

---Why a player cannot use a power on a member, if they cannot.
---@param player Mobile
---@param power string
---@param id integer
---@return string?
function members.lacks_over(player, power, id)
  local guild, own = guilds.of(player)
  if not (guild and own) or members.lacks(player, power) then
    return members.lacks(player, power)
  elseif not guild.members[id] then
    return "They are not in your guild."
  elseif guild.members[id].rank >= own.rank and not (power == "title" and id == player.id) then
    return "You can do that only to those of a lower rank."
  end
end

---Why a guest could not join a host's guild now.
---@param host Mobile
---@param guest Mobile
---@return string?
function members.cannot_invite(host, guest)
  local guild = guilds.of(host)
  if not guild or members.lacks(host, "invite") then
    return members.lacks(host, "invite")
  elseif not guest.is_player then
    return "Only players can join a guild."
  elseif guilds.of(guest) then
    return guest.name .. " is in a guild already."
  elseif #guilds.roster(guild) >= MOST_MEMBERS then
    return "The guild is full."
  end
end

---@param player Mobile
---@param id integer
---@return string?
function members.dismiss(player, id)
  local why = members.lacks_over(player, "dismiss", id)
  if why then
    return why
  end
  local guild, dismissed = assert(guilds.of(player)), mobile.get(id)
  if dismissed then
    dismissed:tell(("%s has dismissed you from %s."):format(player.name, guild.name))
  end
  guilds.remove(guild, id)
end

---Gives a member a rank below the player's own. A leader can also give theirs away, and is then a warlord.
---@param player Mobile
---@param id integer
---@param rank integer
---@return string?
function members.set_rank(player, id, rank)
  local why = members.lacks_over(player, "rank", id)
  local guild, own = guilds.of(player)
  if why or not (guild and own) then
    return why
  elseif not guilds.RANKS[rank] or rank >= own.rank and own.rank ~= guilds.LEADER then
    return "You can give only a rank below your own."
  end
  own.rank = rank == guilds.LEADER and guilds.WARLORD or own.rank
  guild.members[id].rank = rank
  guilds.announce(guild, ("%s now has the rank of %s."):format(guild.members[id].name, guilds.RANKS[rank]))
end

---@param player Mobile
---@param id integer
---@param title string empty for none
---@return string?
function members.set_title(player, id, title)
  title = names.tidy(title)
  local why = members.lacks_over(player, "title", id) or names.objection("title", title)
  if why then
    return why
  end
  local guild = assert(guilds.of(player))
  guild.members[id].title = title ~= "" and title or nil
  guilds.apply(id)
  guilds.announce(guild)
end

---@param player Mobile
---@param wanted { name: string, tag: string, charter: string }
---@return string?
function members.edit(player, wanted)
  local guild = guilds.of(player)
  local name, tag, charter = names.tidy(wanted.name), names.tidy(wanted.tag), names.tidy(wanted.charter)
  local why = members.lacks(player, "edit") or names.objection("name", name, guild)
    or names.objection("tag", tag, guild)
    or names.objection("charter", charter)
  if why or not guild then
    return why
  end
  guild.name, guild.tag, guild.charter = name, tag, charter ~= "" and charter or nil
  for id in pairs(guild.members) do
    guilds.apply(id)
  end
  guilds.announce(guild, ("The guild is %s [%s]."):format(name, tag))
end

---Whether the leader has been away for too long, and nobody who still plays outranks this player.
---@param player Mobile
---@return boolean
function members.may_take_lead(player)
  local guild, own = guilds.of(player)
  if not (guild and own) or own.rank == guilds.LEADER or own.rank == guilds.RECRUIT then
    return false
  end
  for id, member in pairs(guild.members) do
    local other = mobile.get(id)
    if member.rank > own.rank and (other and other.session or os.time() - member.seen < ABSENT_SECONDS) then
      return false
    end
  end
  return true
end

---@param player Mobile
---@return string?
function members.take_lead(player)
  local guild, own = guilds.of(player)
  if not (guild and own and members.may_take_lead(player)) then
    return "You cannot take the lead."
  end
  guilds.roster(guild)[1].rank = guilds.MEMBER
  own.rank = guilds.LEADER
  guilds.announce(guild, player.name .. " takes the lead, since the leader has long been away.")
end

return members

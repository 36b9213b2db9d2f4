-- The register of guilds and their members. Each guild is a team, from which the host works out the colours.

local LAST_BLOWS_SECONDS = pack.setting("last_blows_seconds")
local VIEW_RANGE = 18

---@class GuildMember
---@field id integer the character's
---@field name string as it was at their last login, for while they are in another world
---@field rank integer an index into guilds.RANKS
---@field title string?
---@field joined integer by the calendar
---@field seen integer when they last logged in or out

---@class Guild
---@field id integer
---@field name string
---@field tag string
---@field team string
---@field charter string?
---@field members table<integer, GuildMember> by id
---@field wars table<integer, integer> how many it has killed of each guild that it is at war with
---@field offers table<integer, "war"|"peace"|"alliance"> what other guilds have proposed to it
---@field alliance integer?

local guilds = {
  RANKS = { "Recruit", "Member", "Emissary", "Warlord", "Leader" },
  RECRUIT = 1, MEMBER = 2, EMISSARY = 3, WARLORD = 4, LEADER = 5,
}

-- A table of the pack's vars belongs to the pack that asks, so it is taken here and not in a caller's name.
local saved = pack.vars()

---One of the pack's saved tables.
---@param name "guilds"|"guild_of"|"alliances"|"left"
---@return table
function guilds.book(name)
  saved[name] = saved[name] or {}
  return saved[name]
end

---A number that no guild or alliance has had.
---@return integer
function guilds.new_id()
  saved.last_id = (saved.last_id or 0) + 1
  return saved.last_id
end

---@param id integer?
---@return Guild?
function guilds.get(id)
  return id and guilds.book("guilds")[id]
end

---A character's guild, and their place in it.
---@param player Mobile
---@return Guild?
---@return GuildMember?
function guilds.of(player)
  local guild = guilds.get(guilds.book("guild_of")[player.id])
  return guild, guild and guild.members[player.id]
end

---Every guild, by name.
---@return Guild[]
function guilds.all()
  local list, keys = {}, {}
  for _, guild in pairs(guilds.book("guilds")) do
    list[#list + 1], keys[guild.id] = guild, spelling.fold(guild.name)
  end
  table.sort(list, function(a, b) return keys[a.id] < keys[b.id] end)
  return list
end

---The guild with this name or tag.
---@param text string
---@return Guild?
function guilds.find(text)
  for _, guild in pairs(guilds.book("guilds")) do
    if spelling.same(guild.name, text) or spelling.same(guild.tag, text) then
      return guild
    end
  end
end

---A guild's members: the highest in rank first, and then the longest-serving.
---@param guild Guild
---@return GuildMember[]
function guilds.roster(guild)
  local list = {}
  for _, member in pairs(guild.members) do
    list[#list + 1] = member
  end
  table.sort(list, function(a, b)
    if a.rank ~= b.rank then
      return a.rank > b.rank
    end
    return a.joined < b.joined or a.joined == b.joined and a.id < b.id
  end)
  return list
end

---The members who are playing in this world.
---@param guild Guild
---@return Mobile[]
function guilds.online(guild)
  local list = {}
  for id in pairs(guild.members) do
    local player = mobile.get(id)
    list[#list + 1] = player and player.session and player or nil
  end
  return list
end

---Tells the members who are online, and lets open windows catch up.
---@param guild Guild
---@param news string?
function guilds.announce(guild, news)
  for _, player in ipairs(news and guilds.online(guild) or {}) do
    player:tell(news --[[@as string]], 0x44)
  end
  events.emit("guild_changed", { guild = guild })
end

---What follows a member's name.
---@param guild Guild
---@param member GuildMember
---@return string
function guilds.suffix(guild, member)
  return member.title and ("[%s, %s]"):format(member.title, guild.tag) or ("[%s]"):format(guild.tag)
end

---Brings a character's team and tag into line with the register. One who is in another world gets that on their return.
---@param id integer
function guilds.apply(id)
  local player = mobile.get(id)
  if not player then
    return
  end
  local left = guilds.book("left")
  if left[id] then
    player:leave(left[id])
    player.suffix, left[id] = "", nil
  end
  local guild, member = guilds.of(player)
  if guild and member then
    player:join(guild.team)
    player.suffix, member.name = guilds.suffix(guild, member), player.name
  end
end

---Keeps a player and those of a guild who are in sight of them enemies for a while. Otherwise, to leave or to surrender
---in the middle of a fight would turn the other side's next blow into a crime.
---@param player Mobile
---@param foes Guild
function guilds.allow_last_blows(player, foes)
  for _, other in ipairs(player.session and mobile.near(player, VIEW_RANGE) or {}) do
    if other.is_player and other:in_team(foes.team) then
      other:mark(player, "enemy", LAST_BLOWS_SECONDS)
      player:mark(other, "enemy", LAST_BLOWS_SECONDS)
    end
  end
end

---Enrols a player who is in no guild, without asking.
---@param guild Guild
---@param player Mobile
---@param rank integer?
function guilds.add(guild, player, rank)
  assert(not guilds.of(player), "they are in a guild already")
  local now = os.time()
  guild.members[player.id] = {
    id = player.id, name = player.name, rank = rank or guilds.RECRUIT, joined = now, seen = now,
  }
  guilds.book("guild_of")[player.id] = guild.id
  guilds.apply(player.id)
  events.emit("guild_joined", { guild = guild, player = player })
end

---Makes a guild with one member. It checks no name and takes no fee.
---@param leader Mobile
---@param name string
---@param tag string
---@return Guild
function guilds.found(leader, name, tag)
  local id = guilds.new_id()
  -- A traveller takes their teams along, so the name must not be that of a guild of another world.
  local team_name = ("guild %d %s"):format(id, cluster.world())
  guilds.book("guilds")[id] = {
    id = id, name = name, tag = tag, team = team_name, members = {}, wars = {}, offers = {},
  }
  local guild = guilds.get(id) --[[@as Guild]]
  guilds.add(guild, leader, guilds.LEADER)
  return guild
end

---@param guild Guild
---@param id integer
local function strike_off(guild, id)
  local player = mobile.get(id)
  for other in pairs(player and guild.wars or {}) do
    guilds.allow_last_blows(player --[[@as Mobile]], guilds.get(other) --[[@as Guild]])
  end
  guild.members[id], guilds.book("guild_of")[id], guilds.book("left")[id] = nil, nil, guild.team
  guilds.apply(id)
  events.emit("guild_left", { guild = guild, player = player })
end

---Ends a guild, and with it its wars and its place in an alliance.
---@param guild Guild
function guilds.disband(guild)
  guilds.announce(guild, guild.name .. " is disbanded.")
  events.emit("guild_disbanding", { guild = guild })
  for _, member in ipairs(guilds.roster(guild)) do
    strike_off(guild, member.id)
  end
  guilds.book("guilds")[guild.id] = nil
  for _, other in ipairs(guilds.all()) do -- their windows may list it
    guilds.announce(other)
  end
end

---Takes a member out. If that was the leader, the next in rank leads; if the last, the guild ends.
---@param guild Guild
---@param id integer
function guilds.remove(guild, id)
  local roster, name = guilds.roster(guild), guild.members[id].name
  if #roster == 1 then
    return guilds.disband(guild)
  end
  local heir = roster[1].id == id and roster[2]
  strike_off(guild, id)
  if heir then
    heir.rank = guilds.LEADER
  end
  guilds.announce(guild, name .. " has left the guild." .. (heir and (" %s leads it now."):format(heir.name) or ""))
end

return guilds

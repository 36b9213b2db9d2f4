-- Who travels with whom. Parties are kept in state, so they outlast a reload; logging out leaves one.

local VIEW_RANGE = 18

local party = {
  MAX_SIZE = settings.get("party.max_size"),
  SHARE_RANGE = settings.get("party.share_range"),
  INVITATION_SECONDS = settings.get("party.invitation_seconds"),
}

---The members of a mobile's party, the leader first. One who is in none is the only member.
---@param who Mobile
---@return Mobile[]
function party.members(who)
  local members = {}
  for i, member in ipairs(state.get("party.members")[who.id] or { who }) do
    members[i] = member
  end
  return members
end

---The leader of a mobile's party.
---@param who Mobile
---@return Mobile? leader nil outside a party
function party.leader(who)
  local members = state.get("party.members")[who.id]
  return members and members[1]
end

---Whether two mobiles are in one party.
---@param a Mobile
---@param b Mobile
---@return boolean
function party.together(a, b)
  local leader = party.leader(a)
  return leader ~= nil and leader == party.leader(b)
end

---Whether a player lets their party take from their corpse, and the looter is in it.
---@param owner Mobile
---@param looter Mobile
---@return boolean
function party.may_loot(owner, looter)
  return state.get("party.lootable")[owner.id] == true and party.together(owner, looter)
end

---Lets a player's party take from their corpse, or stops that. It ends when they leave the party.
---@param player Mobile
---@param allowed boolean
function party.allow_looting(player, allowed)
  state.get("party.lootable")[player.id] = allowed and party.leader(player) ~= nil or nil
  party.publish(player)
end

---@param viewer Mobile
---@param member Mobile
---@return boolean
local function in_view(viewer, member)
  return viewer:distance(member) <= VIEW_RANGE and member:visible_to(viewer)
end

---Sends a player their "party" panel.
---@param player Mobile
function party.publish(player)
  local leader, rows = party.leader(player), {}
  for i, member in ipairs(party.members(player)) do
    rows[i] = {
      id = member.id, name = member.name, dead = member.dead, in_view = in_view(player, member),
      hits = member.hits, max_hits = member.max_hits, mana = member.mana, max_mana = member.max_mana,
      stamina = member.stamina, max_stamina = member.max_stamina,
    }
  end
  player:panel("party", leader and { leader = leader.id, members = rows, may_loot = party.may_loot(player, player) })
end

---All that a party's panels show which can change without the party's doing.
---@param members Mobile[]
---@return string
local function summary(members)
  local facts = {}
  for _, member in ipairs(members) do
    facts[#facts + 1] = table.concat({
      member.hits, member.max_hits, member.mana, member.max_mana, member.stamina, member.max_stamina,
    }, " ")
    for _, other in ipairs(members) do
      facts[#facts + 1] = in_view(member, other) and 1 or 0
    end
  end
  return table.concat(facts, " ")
end

local shown = {}

---Sends the panel again to each party in which somebody's bars have changed, or who is in view of whom.
---@param share integer? with shares, which part of the parties to look at, from 0
---@param shares integer? 1 by default
function party.refresh_panels(share, shares)
  share, shares = share or 0, shares or 1
  local before, now = shown[share] or {}, {}
  for id, members in pairs(state.get("party.members")) do
    if id % shares == share and members[1].id == id then
      members = party.members(members[1])
      now[id] = summary(members)
      for _, member in ipairs(now[id] ~= before[id] and members or {}) do
        party.publish(member)
      end
    end
  end
  shown[share] = now
end

---@param members Mobile[] one alone is no party
---@param news string
local function regroup(members, news)
  for _, member in ipairs(members) do
    state.get("party.members")[member.id] = #members > 1 and members or nil
    if #members == 1 then
      state.get("party.lootable")[member.id] = nil
    end
  end
  for _, member in ipairs(members) do
    member:tell(#members > 1 and news or news .. " The party is over.")
    party.publish(member)
  end
end

---@param host Mobile
---@param guest Mobile
---@return string? why not
local function obstacle(host, guest)
  if host == guest then
    return "You cannot invite yourself."
  elseif host.deleted or not host.session or not guest.session then
    return "They are not online."
  elseif (party.leader(host) or host) ~= host then
    return "Only a party's leader can invite."
  elseif party.leader(guest) then
    return guest.name .. " is already in a party."
  elseif #party.members(host) >= party.MAX_SIZE then
    return "The party is full."
  end
end

---Puts guest in host's party without asking, and starts one if there is none.
---@param host Mobile
---@param guest Mobile
---@return boolean ok
---@return string? why
function party.add(host, guest)
  local why = obstacle(host, guest)
  if why then
    return false, why
  end
  local members = party.members(host)
  members[#members + 1] = guest
  regroup(members, guest.name .. " joins the party.")
  return true
end

---Takes a player out of their party, and returns false if they had none. The longest-serving member leads.
---@param player Mobile
---@return boolean
function party.remove(player)
  local leader, rest = party.leader(player), {}
  if not leader then
    return false
  end
  for _, member in ipairs(party.members(player)) do
    rest[#rest + 1] = member ~= player and member or nil
  end
  state.get("party.members")[player.id] = nil
  party.allow_looting(player, false)
  local heir = leader == player and #rest > 1 and (" %s leads it now."):format(rest[1].name) or ""
  regroup(rest, player.name .. " has left the party." .. heir)
  return true
end

---Who has invited a player, while that invitation stands.
---@param guest Mobile
---@return Mobile?
function party.inviter(guest)
  local invitation = state.get("party.invitations")[guest.id]
  return invitation and invitation.expires > timer.now() and invitation.host or nil
end

---Invites a player to host's party, or says why not.
---@param host Mobile
---@param guest Mobile
---@return boolean ok
---@return string? why
function party.invite(host, guest)
  local why = obstacle(host, guest) or party.inviter(guest) and guest.name .. " has an invitation to answer."
  if why then
    return false, why
  end
  state.get("party.invitations")[guest.id] = { host = host, expires = timer.now() + party.INVITATION_SECONDS }
  guest:panel("party_invitation", { from = host.id })
  return true
end

---Uses up a player's invitation.
---@param guest Mobile
---@param accept boolean
---@return boolean ok
---@return string? why
function party.answer(guest, accept)
  local host = party.inviter(guest)
  state.get("party.invitations")[guest.id] = nil
  guest:panel("party_invitation", nil)
  if not host or host.deleted then
    return false, "You have no invitation."
  elseif accept then
    return party.add(host, guest)
  end
  host:tell(guest.name .. " declines your invitation.")
  return true
end

---Splits each share of a kill evenly among its earner and their living party members near the victim.
---@param shares KillShare[]
---@param victim Mobile
---@return KillShare[] the largest first
function party.split(shares, victim)
  local split, of = {}, {}
  for _, earned in ipairs(shares) do
    local present = {}
    for _, member in ipairs(party.members(earned.player)) do
      if member == earned.player or not member.dead and member:distance(victim) <= party.SHARE_RANGE then
        present[#present + 1] = member
      end
    end
    for _, member in ipairs(present) do
      if not of[member] then
        of[member] = { player = member, share = 0 }
        split[#split + 1] = of[member]
      end
      of[member].share = of[member].share + earned.share / #present
    end
  end
  table.sort(split, function(a, b)
    return a.share > b.share or a.share == b.share and a.player.id < b.player.id
  end)
  return split
end

return party

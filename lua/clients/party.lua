-- The party's window, bars and "/" chat in Ultima Online clients. They are all packet 0xBF/0x06, with a kind.

local party = require("lib.party")

local MEMBERS, REMOVED, TELL, SAY, LOOT, INVITATION, ACCEPT, DECLINE = 1, 2, 3, 4, 6, 7, 8, 9
local MOST_LISTED = 10 -- ClassicUO crashes on more

---@param kind integer
---@return PacketWriter
local function begin(kind)
  return uo.packet(0xBF):u16(0x06):u8(kind)
end

---The serials that a client lists: the leader first, and the player among them.
---@param player Mobile
---@param shown table? the panel's state
---@return integer[]
local function listed(player, shown)
  local ids = {}
  for i, member in ipairs(shown and shown.members or {}) do
    if i <= MOST_LISTED or member.id == player.id then
      ids[math.min(i, MOST_LISTED)] = member.id
    end
  end
  return ids
end

---@param player Mobile
---@param ids integer[] none ends the party, and forgets an invitation
---@param gone integer? who has left, so that the client redraws their bar
local function send_members(player, ids, gone)
  gone = #ids == 0 and player.id or gone
  local packet = begin(gone and REMOVED or MEMBERS):u8(#ids)
  if gone then
    packet:u32(gone)
  end
  for _, id in ipairs(ids) do
    packet:u32(id)
  end
  packet:send(player)
end

---@param player Mobile
---@param id integer of the packet
---@param serial integer
---@param value integer
---@param most integer
local function send_bar(player, id, serial, value, most)
  uo.packet(id):u32(serial):u16(100):u16(math.max(0, math.min(100, math.ceil(100 * value / math.max(most, 1)))))
    :send(player)
end

uo.present {
  panel = "party",
  show = function(player, shown, previous)
    local ids, old_ids, before, staying = listed(player, shown), listed(player, previous), {}, {}
    for _, member in ipairs(previous and previous.members or {}) do
      before[member.id] = member
    end
    if table.concat(ids, " ") ~= table.concat(old_ids, " ") then
      local gone
      for _, id in ipairs(ids) do
        staying[id] = true
      end
      for _, id in ipairs(old_ids) do
        gone = not staying[id] and id or gone
      end
      send_members(player, ids, gone)
    end
    -- The host sends hits. The client drops the other bars of a member who is out of view.
    for _, member in ipairs(shown and shown.members or {}) do
      local old = before[member.id] or {}
      if member.in_view and member.id ~= player.id then
        if not old.in_view or member.mana ~= old.mana or member.max_mana ~= old.max_mana then
          send_bar(player, 0xA2, member.id, member.mana, member.max_mana)
        end
        if not old.in_view or member.stamina ~= old.stamina or member.max_stamina ~= old.max_stamina then
          send_bar(player, 0xA3, member.id, member.stamina, member.max_stamina)
        end
      end
    end
  end,
}

-- Without this packet the client answers /accept by itself, saying that nobody has invited the player.
uo.present {
  panel = "party_invitation",
  show = function(player, invitation)
    if invitation then
      begin(INVITATION):u32(invitation.from):send(player)
    elseif not party.leader(player) then -- a client that accepts takes it for granted that it has joined
      send_members(player, {})
    end
  end,
}

---@type table<integer, fun(player: Mobile, packet: PacketReader)>
local REQUESTS = {
  [MEMBERS] = function(player) panel.act(player, "party", "invite") end,
  [REMOVED] = function(player, packet)
    local id = packet:u32()
    panel.act(player, "party", id == player.id and "leave" or "remove", { id = id ~= 0 and id or nil })
  end,
  [TELL] = function(player, packet)
    local to = packet:u32()
    -- "/2 hello" arrives with its number.
    panel.act(player, "party", "say", { to = to, text = (packet:utf16():gsub("^%d+ ", "")) })
  end,
  [SAY] = function(player, packet) panel.act(player, "party", "say", { text = packet:utf16() }) end,
  [LOOT] = function(player, packet) panel.act(player, "party", "loot", { allowed = packet:u8() ~= 0 }) end,
  [ACCEPT] = function(player) panel.act(player, "party", "accept") end,
  [DECLINE] = function(player) panel.act(player, "party", "decline") end,
}

uo.claim {
  id = 0xBF, sub = 0x06, cost = 50,
  run = function(player, packet)
    local request = REQUESTS[packet:u8()]
    if request then
      request(player, packet)
    end
  end,
}

-- The world map asks four times a second where the members are, while one is out of view.
uo.claim {
  id = 0xF0, sub = 0, cost = 5,
  run = function(player)
    local packet = uo.packet(0xF0):u8(1)
    for _, member in ipairs(party.members(player)) do
      if member ~= player and not member.hidden then
        packet:u32(member.id):u16(member.x):u16(member.y):u8(member.map)
      end
    end
    packet:u32(0):send(player)
  end,
}

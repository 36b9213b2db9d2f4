-- What players do with parties: by command, by context menu, and in the party window of either client.

local chat = require("lib.chat")
local party = require("lib.party")

local ALONE = "You are not in a party."

---@param guest Mobile
---@param accept boolean
local function answer(guest, accept)
  local ok, why = party.answer(guest, accept)
  guest:close_dialog("party.invitation")
  if not (ok and accept) then
    guest:tell(why or "You decline the invitation.")
  end
end

---@param host Mobile
---@param guest Mobile
local function invite(host, guest)
  local ok, why = party.invite(host, guest)
  host:tell(why or ("You invite %s."):format(guest.name))
  if not ok then
    return
  end
  local text = host.name .. " invites you to a party."
  guest:tell(text .. " Type .party accept or .party decline.")
  local reply = guest:ask { id = "party.invitation", title = "Party", text = text, buttons = { "Accept", "Decline" } }
  if reply and party.inviter(guest) == host then
    answer(guest, reply.button == "Accept")
  elseif reply then
    guest:tell("That invitation is no longer open.")
  end
end

---@param leader Mobile
---@param member Mobile
local function kick(leader, member)
  if party.leader(leader) ~= leader then
    leader:tell("Only a party's leader can remove members.")
  elseif not party.together(leader, member) then
    leader:tell(member.name .. " is not in your party.")
  else
    party.remove(member)
    member:tell("You have been removed from the party.")
  end
end

---@param player Mobile
local function list(player)
  local names = {}
  for i, member in ipairs(party.members(player)) do
    names[i] = i == 1 and member.name .. " (leader)" or member.name
  end
  player:tell(#names > 1 and "Your party: " .. table.concat(names, ", ") .. "." or ALONE)
end

---@param act fun(player: Mobile, who: Mobile)
---@param prompt string for the cursor that stands in for a name
---@return fun(player: Mobile, who: Mobile?)
local function aimed(act, prompt)
  return function(player, who)
    if not who then
      local picked = player:target { prompt = prompt }
      if not picked then
        return
      end
      who = picked.mobile
    end
    if who and who.is_player then
      act(player, who)
    else
      player:tell("That is not a player.")
    end
  end
end

local ACTIONS = {
  list = list,
  invite = aimed(invite, "Invite whom?"),
  kick = aimed(kick, "Remove whom?"),
  accept = function(player) answer(player, true) end,
  decline = function(player) answer(player, false) end,
  leave = function(player) player:tell(party.remove(player) and "You leave the party." or ALONE) end,
}

command.register {
  name = "party",
  help = "Lists your party, invites or kicks a player, answers an invitation, or leaves.",
  role = "player",
  args = {
    { name = "action", choices = { "list", "invite", "accept", "decline", "leave", "kick" }, default = "list" },
    { name = "who", type = "player", optional = true },
  },
  run = function(ctx, action, who)
    ACTIONS[action](ctx.player, who)
  end,
}

---@param player Mobile
---@param id integer
---@return Mobile?
local function member_by_id(player, id)
  for _, member in ipairs(party.members(player)) do
    if member.id == id then
      return member
    end
  end
end

---@param player Mobile
---@param text string
---@param to integer? the id of one member, who alone hears it
local function say(player, text, to)
  local reader = to and member_by_id(player, to)
  if not party.leader(player) then
    player:tell(ALONE)
  elseif not text:find("%S") then
    return
  elseif not to then
    chat.send(player, "party", text, party.members(player))
  elseif reader then
    chat.whisper(player, { world = cluster.world(), id = reader.id, name = reader.name }, text)
  else
    player:tell("They are not in your party.")
  end
end

command.register {
  name = "p",
  help = "Says something to your party.",
  role = "player",
  args = { { name = "text", type = "text" } },
  run = function(ctx, text)
    say(ctx.player, text)
  end,
}

for _, name in ipairs { "invite", "accept", "decline", "leave" } do
  panel.action {
    panel = "party", name = name, always = true, cost = 50,
    run = function(player) ACTIONS[name](player) end,
  }
end

-- By id, since a member may be out of view. Without one, the leader gets a cursor.
panel.action {
  panel = "party", name = "remove", args = { id = "integer?" },
  run = function(player, args)
    local member = args.id and member_by_id(player, args.id)
    if member or not args.id then
      ACTIONS.kick(player, member)
    end
  end,
}

panel.action {
  panel = "party", name = "say", args = { text = "string", to = "integer?" }, always = true, cost = 50,
  run = function(player, args) say(player, args.text, args.to) end,
}

panel.action {
  panel = "party", name = "loot", args = { allowed = "boolean" },
  run = function(player, args)
    party.allow_looting(player, args.allowed)
    player:tell(args.allowed and "Your party may loot your corpse." or "Your party may not loot your corpse.")
  end,
}

events.on("context_menu", function(e)
  local player, other = e.player, e.entity --[[@as Mobile]]
  if other.is_item or not other.is_player or other == player or (party.leader(player) or player) ~= player then
    return
  elseif party.together(player, other) then
    e:add("Remove Party Member", kick)
  elseif not party.leader(other) then
    e:add("Add Party Member", invite)
  end
end, { id = "party.menu" })

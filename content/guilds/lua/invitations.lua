-- Inviting a player: from the guild window, or from their context menu.

local guilds = require("guilds:lib.guilds")
local members = require("guilds:lib.members")

local SECONDS = pack.setting("invitation_seconds")
local MEMBERS_MAY_FIGHT = pack.setting("members_may_fight")

---@param host Mobile
---@param guest Mobile
local function invite(host, guest)
  local waiting, guild = state.get("guilds.invited"), guilds.of(host)
  local why = members.cannot_invite(host, guest)
    or (waiting[guest.id] or 0) > timer.now() and guest.name .. " has an invitation to answer."
  if why or not guild then
    return host:tell(why --[[@as string]])
  end
  host:tell(("You invite %s."):format(guest.name))
  waiting[guest.id] = timer.now() + SECONDS
  local id = guild.id
  local answer = guest:ask {
    id = "guilds.invitation", title = "An invitation", timeout = SECONDS,
    text = ("%s invites you to join %s [%s]."):format(host.name, guild.name, guild.tag),
    MEMBERS_MAY_FIGHT and "Its members and allies may fight and loot each other.",
    next(guild.wars) ~= nil and "It is at war: its enemies may kill you anywhere.",
    buttons = { "Join", "Decline" },
  }
  state.get("guilds.invited")[guest.id] = nil
  guild = guilds.of(host)
  if not answer or answer.button ~= "Join" then
    return not host.deleted and host:tell(guest.name .. " does not join.")
  elseif not guild or guild.id ~= id or members.cannot_invite(host, guest) then
    return guest:tell("That invitation is no longer open.")
  end
  guilds.add(guild, guest)
  guilds.announce(guild, guest.name .. " has joined the guild.")
  guest:tell("Type .guild to see the guild, and .g to speak to it.")
end

panel.action {
  panel = "guild", name = "invite", cost = 50,
  run = function(player)
    local picked = player:target { prompt = "Invite whom?" }
    if picked and picked.mobile then
      invite(player, picked.mobile)
    elseif picked then
      player:tell("Only players can join a guild.")
    end
  end,
}

events.on("context_menu", function(e)
  local other = e.entity --[[@as Mobile]]
  if not other.is_item and other.is_player and not members.cannot_invite(e.player, other) then
    e:add("Invite to Guild", invite)
  end
end, { id = "guilds.menu" })

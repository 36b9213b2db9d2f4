-- Opening the guild window, and what its buttons do.

local buttons = require("lib.buttons")
local diplomacy = require("guilds:lib.diplomacy")
local guilds = require("guilds:lib.guilds")
local members = require("guilds:lib.members")
local window = require("guilds:lib.window")

---@param player Mobile
local function open(player)
  if guilds.of(player) then
    window.show(player)
  else
    player:tell("You are not in a guild. A member can invite you, or a guild registrar will found one for you.")
  end
end

buttons.answer("guild", open)

command.register {
  name = "guild", role = "player", help = "Opens your guild's window.",
  run = function(ctx) open(ctx.player) end,
}

---@param name string
---@param args table<string, string>
---@param run fun(player: Mobile, args: table): string? it returns why not
local function action(name, args, run)
  panel.action {
    panel = "guild", name = name, args = args, cost = 50,
    run = function(player, given)
      local why = run(player, given)
      if why then
        player:tell(why)
      end
    end,
  }
end

---@param player Mobile
---@param question string
---@param yes string
---@return boolean
local function confirms(player, question, yes)
  local answer = player:ask { id = "guilds.confirm", title = "Guild", text = question, buttons = { yes, "Cancel" } }
  return answer ~= nil and answer.button == yes
end

---An action toward the guild with the id that was sent.
---@param name string
---@param run fun(guild: Guild, other: Guild, what: any): string?
local function toward_another(name, run)
  action(name, { id = "integer", what = "string?" }, function(player, args)
    local guild, other = guilds.of(player), guilds.get(args.id)
    local why = members.lacks(player, args.what == "alliance" and "alliance" or "war")
    return why or not (guild and other) and "That guild is no more." or run(assert(guild), assert(other), args.what)
  end)
end

panel.action {
  panel = "guild", name = "show", args = { page = "string", id = "integer?", search = "string?" },
  run = function(player, args)
    if args.page == "others" then
      window.show(player, "others", args.search)
    else
      window.show(player, args.page, args.id or 0)
    end
  end,
}

action("title", { id = "integer", title = "string" }, function(player, args)
  return members.set_title(player, args.id, args.title)
end)
action("dismiss", { id = "integer" }, function(player, args) return members.dismiss(player, args.id) end)
action("take_lead", {}, function(player) return members.take_lead(player) end)
action("edit", { name = "string", tag = "string", charter = "string" }, function(player, args)
  return members.edit(player, args)
end)

action("rank", { id = "integer", rank = "integer" }, function(player, args)
  if args.rank ~= guilds.LEADER or confirms(player, "Give up the lead? You cannot take it back.", "Give it up") then
    return members.set_rank(player, args.id, args.rank)
  end
end)

action("resign", {}, function(player)
  local guild = confirms(player, "Leave your guild? If you are its last member, it ends.", "Leave")
    and guilds.of(player)
  if guild then
    player:tell(("You leave %s."):format(guild.name))
    guilds.remove(guild, player.id)
  end
end)

action("disband", {}, function(player)
  if confirms(player, "Disband your guild? The fee is not returned.", "Disband") then
    return members.lacks(player, "edit") or guilds.disband((assert(guilds.of(player))))
  end
end)

action("leave_alliance", {}, function(player)
  return members.lacks(player, "alliance") or diplomacy.leave_alliance((assert(guilds.of(player))))
end)

toward_another("decline", function(guild, other) diplomacy.decline(guild, other) end)

toward_another("propose", function(guild, other, what)
  if what == "war" or what == "peace" or what == "alliance" then
    return diplomacy.propose(guild, other, what)
  end
end)

toward_another("surrender", function(guild, other)
  return diplomacy.objection(guild, other, "peace")
    or diplomacy.end_war(guild, other, ("%s surrenders to %s."):format(guild.name, other.name))
end)

command.register {
  name = "disband", role = "gm", help = "Ends a guild, by its name or tag.",
  args = { { name = "guild", type = "text" } },
  run = function(ctx, text)
    local guild = guilds.find(text)
    if not guild then
      return ctx:refuse(("No guild is called %s."):format(text))
    end
    ctx:acts_on("the guild " .. guild.name)
    ctx:reply(guild.name .. " is no more.")
    guilds.disband(guild)
  end,
}

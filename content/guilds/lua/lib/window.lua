-- The pages of the panel "guild". Both clients draw them in the generic form.

local diplomacy = require("guilds:lib.diplomacy")
local guilds = require("guilds:lib.guilds")
local members = require("guilds:lib.members")

local MOST_LISTED = 100

local window = {}

---@param label string
---@param action string
---@param args table?
---@return table
local function button(label, action, args)
  return { label = label, action = action, args = args }
end

---@param list any[]
---@param wanted any
---@param entry table|string
local function add_if(list, wanted, entry)
  list[#list + 1] = wanted and entry or nil
end

---@param member GuildMember
---@return string
local function describe(member)
  local player = mobile.get(member.id)
  return ("%s, %s%s%s"):format(member.name, guilds.RANKS[member.rank], member.title and ", " .. member.title or "",
    player and player.session and " (online)" or "")
end

---@param guild Guild
---@param other Guild
---@return string
local function standing(guild, other)
  local now = diplomacy.between(guild, other)
  local text = now == "war" and ("at war, %d kills to %d"):format(guild.wars[other.id], other.wars[guild.id])
    or now == "alliance" and "allies" or "at peace"
  return text .. (guild.offers[other.id] and "; they propose " .. guild.offers[other.id] or "")
    .. (other.offers[guild.id] and "; you propose " .. other.offers[guild.id] or "")
end

---Each page gives its rows and buttons, or nothing if what it was about is gone.
---@type table<string, fun(player: Mobile, guild: Guild, about: any): any[]?, table[]?>
window.pages = {}

function window.pages.roster(player, guild)
  local rows, buttons = {}, {}
  add_if(rows, guild.charter, guild.charter or "")
  add_if(rows, next(guild.offers), "Another guild awaits your answer. See Other guilds.")
  for _, member in ipairs(guilds.roster(guild)) do
    rows[#rows + 1] = { text = describe(member), action = "show", args = { page = "member", id = member.id } }
  end
  add_if(buttons, not members.lacks(player, "invite"), button("Invite", "invite"))
  add_if(buttons, true, button("Other guilds", "show", { page = "others" }))
  add_if(buttons, not members.lacks(player, "edit"), button("Charter", "show", { page = "charter" }))
  add_if(buttons, members.may_take_lead(player), button("Take the lead", "take_lead"))
  add_if(buttons, true, button("Resign", "resign"))
  return rows, buttons
end

function window.pages.member(player, guild, id)
  local member = guild.members[id]
  if not member then
    return nil
  end
  ---@type any[], table[]
  local rows, buttons = { describe(member), tostring(os.date("Joined on %Y-%m-%d.", member.joined)) }, {}
  if not members.lacks_over(player, "title", id) then
    rows[#rows + 1] = { field = "title", label = "Title", value = member.title or "" }
    buttons[1] = button("Set title", "title", { id = id })
  end
  local own = guild.members[player.id].rank
  for rank, name in ipairs(members.lacks_over(player, "rank", id) and {} or guilds.RANKS) do
    add_if(rows, rank ~= member.rank and (rank < own or own == guilds.LEADER),
      { text = "Make " .. name, action = "rank", args = { id = id, rank = rank } })
  end
  add_if(buttons, not members.lacks_over(player, "dismiss", id), button("Dismiss", "dismiss", { id = id }))
  return rows, buttons
end

function window.pages.charter(_, guild)
  return {
    { field = "name", label = "Name", value = guild.name },
    { field = "tag", label = "Tag", value = guild.tag },
    { field = "charter", label = "Charter", value = guild.charter or "" },
  }, { button("Save", "edit"), button("Disband", "disband") }
end

function window.pages.others(player, guild, search)
  ---@type any[]
  local rows = { { field = "search", label = "Name or tag", value = search or "" } }
  local strangers, wanted = {}, spelling.fold(search or "")
  for _, other in ipairs(guilds.all()) do
    local name = ("%s [%s]"):format(other.name, other.tag)
    if other.id ~= guild.id and spelling.fold(name):find(wanted, 1, true) then
      local text = standing(guild, other)
      table.insert(text == "at peace" and strangers or rows,
        { text = name .. ": " .. text, action = "show", args = { page = "other", id = other.id } })
    end
  end
  for _, row in ipairs(strangers) do
    rows[#rows + 1] = row
  end
  add_if(rows, #rows == 1, "No other guild was found.")
  if #rows > MOST_LISTED + 1 then
    rows = { unpack(rows, 1, MOST_LISTED + 1) }
    rows[#rows + 1] = "There are more. Search for one by name."
  end
  local buttons = { button("Search", "show", { page = "others" }) }
  add_if(buttons, guild.alliance and not members.lacks(player, "alliance"),
    button("Leave the alliance", "leave_alliance"))
  return rows, buttons
end

function window.pages.other(player, guild, id)
  local other = guilds.get(id)
  if not other or id == guild.id then
    return nil
  end
  local roster, buttons = guilds.roster(other), {}
  for _, what in ipairs { "war", "peace", "alliance" } do
    add_if(buttons, not members.lacks(player, what == "alliance" and what or "war") and other.offers[guild.id] ~= what
      and not diplomacy.objection(guild, other, what),
      button((guild.offers[id] == what and "Accept " or "Propose ") .. what, "propose", { id = id, what = what }))
  end
  if not members.lacks(player, "war") then
    add_if(buttons, guild.offers[id] or other.offers[guild.id], button("End the talks", "decline", { id = id }))
    add_if(buttons, guild.wars[id], button("Surrender", "surrender", { id = id }))
  end
  return {
    ("%s [%s]: %s."):format(other.name, other.tag, standing(guild, other)),
    ("Led by %s. Members: %d."):format(roster[1].name, #roster),
    other.charter,
  }, buttons
end

---Opens a page of a player's guild window, or closes the window if they have no guild.
---@param player Mobile
---@param page string? "roster" by default
---@param about any the id of a member or a guild, or what is searched for
function window.show(player, page, about)
  local guild = guilds.of(player)
  if not guild then
    return player:panel("guild", nil)
  end
  page = window.pages[page or ""] and page or "roster"
  local rows, buttons = window.pages[page](player, guild, about)
  if not (rows and buttons) then
    return window.show(player)
  end
  add_if(buttons, page ~= "roster", button("Back", "show", { page = page == "other" and "others" or "roster" }))
  local title = ("%s [%s]"):format(guild.name, guild.tag)
  player:panel("guild", { title = title, page = page, about = about, rows = rows, buttons = buttons })
end

---Draws a player's window again, if it is open.
---@param player Mobile
function window.refresh(player)
  local shown = panel.state(player, "guild")
  if shown then
    window.show(player, shown.page, shown.about)
  end
end

return window

-- Many at once: .area, .inregion, .online and .inside.

local many = require("lib.many")
local staff = require("lib.staff")

local SEARCH_RADIUS, SEARCHES_PER_TICK = 32, 100
local MOST_RADIUS = 256

---@param ctx CommandContext
---@return string[]
local function starts(ctx)
  local words = { "items", "monsters", "players", "template=", "name~" }
  for _, info in ipairs(command.list(ctx.session)) do
    words[#words + 1] = info.subjects ~= "" and info.name or nil
  end
  return words
end

local ORDER = { name = "filter and command", type = "text", default = "", open = true, choices_from = starts }

---Visits what is on the ground in and around a box.
---@param box { x1: integer, y1: integer, x2: integer, y2: integer }
---@param map integer
---@param visit fun(thing: Item|Mobile)
local function search(box, map, visit)
  local size = assert(terrain.map(map))
  local radius = math.min(SEARCH_RADIUS, math.ceil(math.max(box.x2 - box.x1, box.y2 - box.y1) / 2))
  local searches = 0
  for y = math.max(box.y1, 0), math.min(box.y2, size.height - 1), 2 * radius + 1 do
    for x = math.max(box.x1, 0), math.min(box.x2, size.width - 1), 2 * radius + 1 do
      local middle = { x = math.min(x + radius, size.width - 1), y = math.min(y + radius, size.height - 1), map = map }
      for _, found in ipairs { item.near(middle, radius), mobile.near(middle, radius) } do
        for _, thing in ipairs(found) do
          visit(thing)
        end
      end
      searches = searches + 1
      if searches % SEARCHES_PER_TICK == 0 then
        wait(0)
      end
    end
  end
end

---@param thing Item|Mobile
---@return boolean
local function on_map(thing)
  if thing.is_item then
    return thing.on_ground
  end
  return not thing.is_player or thing.session ~= nil
end

---@param a Place
---@param b Place
---@return Scope
local function rectangle(a, b)
  local box = { x1 = math.min(a.x, b.x), y1 = math.min(a.y, b.y), x2 = math.max(a.x, b.x), y2 = math.max(a.y, b.y) }
  return {
    name = ("in the area from %d, %d to %d, %d"):format(box.x1, box.y1, box.x2, box.y2),
    each = function(visit)
      search(box, a.map, visit)
    end,
    has = function(thing)
      local x, y = thing.x, thing.y
      return on_map(thing) and thing.map == a.map and x >= box.x1 and x <= box.x2 and y >= box.y1 and y <= box.y2
    end,
  }
end

command.register {
  name = "area",
  help = "Runs a command for all that is between two corners that you pick, or within a radius. With none, it counts.",
  examples = { "area items template=bones remove", "area 10 monsters freeze 5m", "area props hue 33 where name~wall" },
  role = "builder",
  args = { ORDER },
  run = function(ctx, text)
    local player = ctx.player
    local digits, rest = (text .. " "):match("^(%d+)%s+(.-)%s*$")
    local radius, order = tonumber(digits or ""), many.order(ctx, rest or text)
    if not order then
      return
    elseif radius and radius > MOST_RADIUS then
      return ctx:refuse(("The radius must be %d or less. For more, use .inregion."):format(MOST_RADIUS))
    end
    local a = radius and { x = player.x - radius, y = player.y - radius, map = player.map }
      or player:target { prompt = "Pick one corner.", ground = true }
    local b = radius and { x = player.x + radius, y = player.y + radius, map = player.map }
      or a and player:target { prompt = "Pick the opposite corner.", ground = true }
    if not a or not b or a.map ~= b.map then
      return ctx:refuse("No area was picked.")
    end
    many.carry_out(ctx, order, rectangle(a, b))
  end,
}

---@param r Region
---@return Scope
local function within(r)
  return {
    name = "in " .. (r.name or r.id),
    each = function(visit)
      local at = r.multi
      local around = at and { { x1 = at.x - 32, y1 = at.y - 32, x2 = at.x + 32, y2 = at.y + 32 } }
      for _, box in ipairs(around or r.area) do
        search(box, at and at.map or r.map, visit)
      end
    end,
    has = function(thing)
      for _, each in ipairs(on_map(thing) and region.at(thing) or {}) do
        if each.id == r.id then
          return true
        end
      end
      return false
    end,
  }
end

command.register {
  name = "inregion",
  help = "Runs a command for all that is in a region, which may be here. With none, it counts.",
  examples = { "inregion graveyard monsters", "inregion here players send town_square" },
  role = "builder",
  args = {
    {
      name = "region",
      choices_from = function()
        local ids = region.ids()
        table.insert(ids, 1, "here")
        return ids
      end,
    },
    ORDER,
  },
  run = function(ctx, id, text)
    local r = id == "here" and region.at(ctx.player)[1] or region.get(id)
    local order = r and many.order(ctx, text)
    if not r then
      ctx:refuse("You are in no region.")
    elseif order then
      many.carry_out(ctx, order, within(r))
    end
  end,
}

command.register {
  name = "online",
  help = "Runs a command for every other player who is online in this world. With none, it counts.",
  examples = { "online role=player summon", "online name~bot kick Unattended macroing." },
  args = { ORDER },
  run = function(ctx, text)
    local order = many.order(ctx, text)
    if not order then
      return
    end
    many.carry_out(ctx, order, {
      name = "online",
      each = function(visit)
        for _, s in ipairs(session.all()) do
          if s.player then
            visit(s.player)
          end
        end
      end,
      has = on_map,
    })
  end,
}

---@param container Item
---@param visit fun(thing: Item)
local function unpack_all(container, visit)
  for _, thing in ipairs(container.deleted and {} or container.contents) do
    unpack_all(thing, visit)
    visit(thing)
  end
end

command.register {
  name = "inside",
  help = "Runs a command for all that is in a container that you pick, or in someone's backpack. With none, it counts.",
  examples = { "inside", "inside template=gold props amount" },
  args = { ORDER },
  run = function(ctx, text)
    local order = many.order(ctx, text)
    local picked = order and staff.pick(ctx, "Inside what, or whose backpack?")
    local container = picked and (picked.is_item and picked or picked:wearing("backpack")) --[[@as Item?]]
    if not order or not picked then
      return
    elseif not container then
      return ctx:refuse("They have no backpack.")
    end
    many.carry_out(ctx, order, {
      name = ("in %s (0x%X)"):format(container.name, container.id),
      each = function(visit)
        unpack_all(container, visit)
      end,
      has = function(thing)
        local around = thing.container
        while around and around ~= container do
          around = around.container
        end
        return around ~= nil
      end,
    })
  end,
}

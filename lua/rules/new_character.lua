-- How a new character looks, and what it starts with. A client can ask for anything, so each wish is checked.

local KIT = {
  { "healing_potion", 2 },
  { "gold", settings.get("new_character.gold") },
  { "dagger", 1 },
  { "bag", 1 },
  { "spellbook", 1 },
}

-- Hues are ranges, each as its first and last. An elf may have a human's hues too.
local SKIN, HAIR, CLOTH = { 1002, 1058 }, { 1102, 1149 }, { 2, 1001 }
local PLAIN_HAIR = 0x203B
local RACES = {
  human = { male = 0x190, female = 0x191, hair = "hair", beard = "beard", skins = SKIN, hairs = HAIR },
  elf = {
    male = 0x25D, female = 0x25E, hair = "elf_hair",
    skins = { 1002, 1058, 990, 1001, 191, 191, 589, 591, 851, 905, 1072, 1072, 1191, 1191, 1246, 1246, 1309, 1309,
      1343, 1343, 1401, 1401, 1899, 1901, 2101, 2101, 2307, 2307 },
    hairs = { 1102, 1149, 2, 1001, 1437, 1437, 1720, 1720, 1829, 1829, 2131, 2131 },
  },
}

data.declare_params("item", { styles = "integer[]: the graphics of hair that a new character may choose" })

---@param wish integer
---@param ranges integer[]
---@return integer
local function hue(wish, ranges)
  for i = 1, #ranges, 2 do
    if wish >= ranges[i] and wish <= ranges[i + 1] then
      return wish
    end
  end
  return dice.between(ranges[1], ranges[2])
end

---Templates that the shard's packs lack are left out, so that a character can always be made.
---@param player Mobile
---@param template string
---@param colour integer
---@return Item?
local function wear(player, template, colour)
  local worn = item.template(template) and player:wear(template)
  if worn then
    worn.hue = colour
  end
  return worn
end

---@param player Mobile
---@param template string
---@param style integer a graphic, which must be one of the template's params.styles
---@param colour integer
local function grow(player, template, style, colour)
  local known = item.template(template)
  for _, allowed in ipairs(known and known.params.styles or {}) do
    if style == allowed then
      wear(player, template, colour).graphic = style
    end
  end
end

---@param e CharacterCreatedEvent
events.on("character_created", function(e)
  local player, wish = e.player, e.choices
  local race, hair = RACES[wish.race], wish.hair
  if not race then -- the shard asks clients not to offer it
    race, hair = RACES.human, PLAIN_HAIR
    player.vars.wished_race = wish.race
  end
  player.body = player.female and race.female or race.male
  player.hue = hue(wish.skin_hue, race.skins)
  grow(player, race.hair, hair, hue(wish.hair_hue, race.hairs))
  if race.beard and not player.female then
    grow(player, race.beard, wish.beard, hue(wish.beard_hue, HAIR))
  end
  wear(player, "backpack", 0)
  wear(player, "shirt", hue(wish.shirt_hue, CLOTH))
  wear(player, player.female and "skirt" or "long_pants", hue(wish.pants_hue, CLOTH))
  wear(player, "shoes", 0)
  for _, gift in ipairs(KIT) do
    if item.template(gift[1]) and gift[2] > 0 then
      player:give(gift[1], gift[2])
    end
  end
end, { id = "new_character.outfit" })

---@param e LoginEvent
events.on("login", function(e)
  local wished = e.player.vars.wished_race
  if wished then
    e.player.vars.wished_race = nil
    e:reply(("This world has no %ss, so you are human."):format(wished))
  end
end, { id = "new_character.race" })

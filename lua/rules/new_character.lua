-- How a new character looks, and what it starts with. A client can ask for anything, so each wish is checked.

local KIT = {
  { "healing_potion", 2 },
  { "gold", settings.get("new_character.gold") },
  { "dagger", 1 },
  { "bag", 1 },
  { "spellbook", 1 },
}

local MALE_BODY, FEMALE_BODY = 0x190, 0x191
local SKIN = { 1002, 1058 }
local HAIR = { 1102, 1149 }
local CLOTH = { 2, 1001 }

data.declare_params("item", { styles = "integer[]: the graphics of hair that a new character may choose" })

---@param wish integer
---@param range integer[]
---@return integer
local function hue(wish, range)
  return wish >= range[1] and wish <= range[2] and wish or dice.between(range[1], range[2])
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
  player.body = player.female and FEMALE_BODY or MALE_BODY
  player.hue = hue(wish.skin_hue, SKIN)
  grow(player, "hair", wish.hair, hue(wish.hair_hue, HAIR))
  if not player.female then
    grow(player, "beard", wish.beard, hue(wish.beard_hue, HAIR))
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

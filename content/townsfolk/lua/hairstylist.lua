local bank = require("lib.bank")
local npc = require("lib.npc")

local PRICE = pack.setting("haircut_price")

---@type { label: string, graphic: integer?, hue: integer? }[]
local OFFERS = {
  { label = "Short", graphic = 0x203B }, { label = "Long", graphic = 0x203C }, { label = "Ponytail", graphic = 0x203D },
  { label = "Crest", graphic = 0x2044 }, { label = "Pageboy", graphic = 0x2045 }, { label = "Curls", graphic = 0x2047 },
  { label = "Pigtails", graphic = 0x2049 }, { label = "Topknot", graphic = 0x204A },
  { label = "Dye it black", hue = 1109 }, { label = "Dye it brown", hue = 1141 }, { label = "Dye it red", hue = 1134 },
  { label = "Dye it blond", hue = 1118 },
}

data.declare_params("mobile", { hairstylist = "boolean: it cuts and dyes hair" })

---@param player Mobile
---@param stylist Mobile
local function offer(player, stylist)
  local options = {}
  for i, each in ipairs(OFFERS) do
    options[i] = { label = each.label, value = i }
  end
  local text = ("A cut or a colour is %d gold."):format(PRICE)
  local picked = OFFERS[player:choose { id = "npc", title = stylist.name, text = text, options = options }]
  if not picked or not npc.still_served(player, stylist) then
    return
  end
  local hair = player:wearing("hair")
  if picked.hue and not hair then
    player:tell("Dye needs some hair to take to.")
  elseif not bank.pay(player, PRICE) then
    player:tell(("That costs %d gold, which you do not have."):format(PRICE))
  else
    hair = hair or player:wear("hair")
    hair.graphic, hair.hue = picked.graphic or hair.graphic, picked.hue or hair.hue
    stylist:say("There. It suits you.")
  end
end

npc.job { id = "townsfolk.hair", param = "hairstylist", label = "A new look", keywords = { "haircut" }, run = offer }

-- Gives each new person a name and colours of their own.

local MEN = {
  "Aldous", "Bram", "Cedric", "Dunstan", "Edric", "Fulke", "Gareth", "Hob", "Ivo", "Jory", "Kendrick", "Leof",
  "Merrick", "Noll", "Osric", "Piers", "Quill", "Rafe", "Sefton", "Tobit", "Ulric", "Vaughan", "Wat", "Yorick",
}
local WOMEN = {
  "Avice", "Beatrix", "Clemence", "Dorcas", "Edith", "Fenella", "Gisela", "Hawise", "Isolde", "Joan", "Kestrel",
  "Linnet", "Maud", "Nesta", "Odile", "Petra", "Rohese", "Sabine", "Tamsin", "Una", "Verena", "Yseult", "Zillah",
}
local FEMALE_BODIES = { [0x191] = true, [0x25E] = true, [0x29B] = true }
local FIRST_DYE, LAST_DYE = 2, 1001

data.declare_params("mobile", {
  individual = 'boolean: its clothes are dyed as it spawns, and a name such as "a baker" becomes "Maud the baker"',
})

events.on("spawn", function(e)
  local who = e.mobile
  if not who:param("individual") then
    return
  end
  who.female = FEMALE_BODIES[who.body] or false
  local trade = who.name:match("^an? (.+)")
  if trade then
    who.name = dice.pick(who.female and WOMEN or MEN) .. " the " .. trade
  end
  for _, worn in ipairs(who.equipment) do
    if worn.hue == 0 and worn:param("dyeable") then
      worn.hue = dice.between(FIRST_DYE, LAST_DYE)
    end
  end
end, { id = "townsfolk.individual" })

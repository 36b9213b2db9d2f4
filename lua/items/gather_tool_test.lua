local skills = require("lib.skills")

local function miner_at(spot)
  local alice = test.player { at = spot }
  local pickaxe = alice.mobile:give("pickaxe")
  skills.set(alice.mobile, "mining", 100)
  return alice, function(at)
    alice:forget()
    alice:use(pickaxe)
    alice:target(at)
    test.advance(2)
    return alice:journal()
  end
end

local function tile_of(graphic, location)
  for _, tile in ipairs(terrain.tiles(region.location(location).place, 2)) do
    if tile.graphic == graphic then
      return tile
    end
  end
  error("no such tile near " .. location)
end

test.case("the isle's ore rock runs out, and grows back", function()
  local alice, dig = miner_at(region.location("mine_west_ore_face").place)
  local rock = tile_of(0x1771, "mine_west_ore_face")
  for _ = 1, 8 do
    test.contains(dig(rock), "You gather iron ore")
  end
  test.between(alice.mobile:count("iron_ore"), 8, 16)
  test.contains(dig(rock), "nothing left")
  shard.reload()
  test.advance(300)
  test.contains(dig(rock), "You gather iron ore")
end)

test.case("a street has no ore, unless a rock is placed there", function()
  local alice, dig = miner_at(terrain.start())
  local me = alice.mobile
  local spot = { x = me.x + 1, y = me.y, z = me.z }
  test.contains(dig(spot), "nothing to gather")
  test.contains(dig { x = me.x + 3, y = me.y, z = me.z }, "too far")
  test.contains(dig(item.spawn("ore_rock", spot)), "You gather iron ore")
end)

test.case("a clone has all that the item has, and shares none of it", function()
  local me = test.player().mobile
  local bag = me:give("bag")
  bag.name, bag.hue, bag.vars.marks, bag.decays_at = "a swag bag", 33, { 1 }, timer.now() + 60
  bag:set_param("weight", 7)
  local coins = item.spawn("gold", item.spawn("chest", bag), 50)
  local copy = bag:clone()
  test.equal({ copy.name, copy.hue, copy.weight }, { "a swag bag", 33, bag.weight })
  test.equal({ copy.container, copy.decays_at }, { me.backpack })
  copy.vars.marks[1], copy.contents[1].contents[1].amount = 2, 1
  test.equal({ bag.vars.marks[1], coins.amount }, { 1, 50 })
  test.equal(bag:clone(me.place).on_ground, true)
  test.equal({ #bag:clone(bag).contents, #bag.contents }, { 1, 2 })
  test.equal(me:wearing("shirt"):clone().container, me.backpack)
end)

test.case("a monster's clone has its stats and belongings, and a player has none", function()
  local me = test.player().mobile
  local banker = mobile.spawn("banker", me.place)
  banker.name, banker.max_hits, banker.vars.mood = "Tom", 77, "glum"
  banker:give("gold", 9)
  local twin = banker:clone { x = me.x + 2, y = me.y }
  banker:delete()
  test.advance(1)
  test.equal({ twin.name, twin.max_hits, twin.vars.mood }, { "Tom", 77, "glum" })
  test.equal({ twin:count("gold"), twin.x }, { 9, me.x + 2 })
  test.contains(select(2, pcall(me.clone, me)), "cannot be cloned")
end)

local bank = require("lib.bank")

local FIELD = { x = 98, y = 178 }

local function customer(template, savings)
  local alice = test.player { at = FIELD }
  local box = alice.mobile:wear("bank_box")
  item.spawn("gold", box, savings)
  return alice, alice.mobile, box, mobile.spawn(template, FIELD)
end

test.case("a vendor runs out of wares and of gold until it restocks, and takes large sums from the bank", function()
  local alice, me, box = customer("gem_merchant", 5000)
  alice:say("vendor buy")
  test.contains(alice:deal { diamond = 1 }, "which you do not have")
  alice:say("vendor buy")
  test.contains(alice:deal { diamond = 10 }, "from your bank box")
  test.equal({ bank.balance(box), me:count("gold"), me:count("diamond") }, { 3000, 100, 10 })
  local function stocks_diamonds()
    alice:say("vendor buy")
    local found = false
    for _, ware in ipairs(alice.shop.wares) do
      found = found or ware.template == "diamond"
    end
    alice:deal()
    return found
  end
  assert(not stocks_diamonds())
  me:give("diamond", 20)
  alice:say("vendor sell")
  test.contains(alice:deal { diamond = 30 }, "has only 2100 gold")
  alice:say("vendor sell")
  test.contains(alice:deal { diamond = 26 }, "paid 2080 gold")
  alice:say("vendor sell")
  test.contains(alice:deal { diamond = 1 }, "has only 20 gold")
  test.advance(61)
  assert(stocks_diamonds())
  alice:say("vendor sell")
  test.contains(alice:deal { diamond = 1 }, "paid 80 gold")
end, {
  settings = { ["classic.vendor_stack_stock"] = 10, ["classic.vendor_gold"] = 100, ["vendors.restock_seconds"] = 60 },
})

test.case("a check is written, spent from and cashed, and no gold is made or lost", function()
  local alice, me, box, banker = customer("banker", 9000)
  for said, heard in pairs {
    ["check 100"] = "5000 to 1000000", ["check 9001"] = "not have that much", ["check"] = "Name a sum",
    ["withdraw -5"] = "Name a sum", ["withdraw 5001"] = "up to 5000", ["check " .. ("9"):rep(40)] = "5000 to",
  } do
    test.contains(alice:say(said), heard)
  end
  test.contains(alice:say("check 8,000"), "A check for 8000 gold")
  test.contains(alice:say("balance"), "You have 9000 gold")
  alice:menu(banker, "Withdraw gold")
  alice:reply("1500")
  local check = box.contents[1]
  test.equal({ me:count("gold"), check.name, #box.contents }, { 1600, "a bank check for 7500 gold", 1 })
  check:move_to(me.backpack)
  test.contains(alice:use(check), "in your bank box")
  check:move_to(box)
  alice:say("bank")
  test.contains(alice:use(check), "7500 gold is paid")
  test.equal({ check.deleted, bank.balance(box) }, { true, 7500 })
end)

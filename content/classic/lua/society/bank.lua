-- Bankers write checks and hand over gold, and a check in a bank box counts as gold.

local bank = require("lib.bank")
local checks = require("lib.society.checks")
local keywords = require("lib.keywords")
local npc = require("lib.npc")
local room = require("lib.vendor.room")

local MOST_WITHDRAWN = pack.setting("most_withdrawal")

local worth, spend = bank.worth, bank.spend

function bank.worth(thing)
  return worth(thing) + checks.worth(thing)
end

function bank.spend(thing, sum)
  if checks.worth(thing) > 0 then
    checks.set_worth(thing, checks.worth(thing) - sum)
  else
    spend(thing, sum)
  end
end

---@param player Mobile
---@param sum integer
local function write(player, sum)
  player:tell(checks.write(player, sum) or ("A check for %d gold is in your bank box."):format(sum))
end

---@param player Mobile
---@param sum integer
local function withdraw(player, sum)
  if sum > MOST_WITHDRAWN then
    return player:tell(("You can withdraw up to %d gold at a time."):format(MOST_WITHDRAWN))
  end
  room.attempt(player, function()
    if not bank.withdraw(player, sum) then
      return player:tell("You do not have that much in the bank.")
    end
    player:give("gold", sum)
    player:tell(("You withdraw %d gold."):format(sum))
  end)
end

---@param text string
---@return integer?
local function sum_in(text)
  local sum = tonumber((text:match("%-?%d[%d,]*") or ""):gsub(",", "") .. "")
  return sum and sum >= 1 and sum or nil
end

---A service is on a banker's menu, which asks for the sum, and is had at once by saying its word and the sum.
---@param word string
---@param label string
---@param serve fun(player: Mobile, sum: integer)
local function service(word, label, serve)
  ---@param player Mobile
  ---@param banker Mobile
  ---@param text string?
  local function run(player, banker, text)
    local sum = text and sum_in(text)
    if text and not sum then
      player:tell(('Name a sum, as in "%s 5000".'):format(word))
    elseif sum and npc.in_reach(player, banker) and not player.dead and bank.box(player, banker) then
      serve(player, sum)
    end
  end
  npc.job {
    id = "classic.bank_" .. word, param = "banker", label = label,
    run = function(player, banker) run(player, banker, player:prompt("How much gold?")) end,
  }
  local function is_banker(who)
    return not who.is_player and who:param("banker")
  end
  keywords.on(word, { id = "classic.bank_say_" .. word, range = npc.RANGE, filter = is_banker }, function(e)
    if spelling.words(e.text):find("^" .. word) then -- and not "let me check, in 5000 years"
      run(e.player, e.listener --[[@as Mobile]], e.text)
    end
  end)
end

service("withdraw", "Withdraw gold", withdraw)
service("check", "Write a check", write)

---@param ctx ItemContext
function on_item_items_bank_check_double_click(ctx)
  local box, outer = ctx.player:wearing("bank"), ctx.item
  while outer.container do
    outer = outer.container --[[@as Item]]
  end
  if not box or outer ~= box then
    return ctx:refuse("Put the check in your bank box to cash it.")
  end
  local cashed = checks.cash(ctx.item, box)
  ctx:reply(cashed > 0 and ("%d gold is paid into your bank box."):format(cashed) or "Your bank box has no room.")
end

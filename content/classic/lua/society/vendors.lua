-- Vendors have only so much to sell, and only so much gold to buy with, until they restock.

local bank = require("lib.bank")
local stock = require("lib.vendor.stock")
local vendor = require("lib.vendor")

local SINGLES, STACKED = pack.setting("vendor_stock"), pack.setting("vendor_stack_stock")
local GOLD, FROM_BANK = pack.setting("vendor_gold"), pack.setting("bank_pays_from")
local RESTOCK_SECONDS = settings.get("vendors.restock_seconds")

local core = { full = stock.full, funds = vendor.funds, charge = vendor.charge, pay = vendor.pay }

data.declare_params("mobile", { vendor_gold = "integer: the gold that it has to buy with when it has restocked" })

---What a vendor has taken in, less what it has paid out, since it last restocked.
---@param who Mobile
---@return integer
local function takings(who)
  local purse = who.vars.purse
  return purse and purse.ends > timer.now() and purse.takings or 0
end

---@param who Mobile
---@param terms VendorTerms
---@param sum integer
local function add_takings(who, terms, sum)
  local purse, now = who.vars.purse, timer.now()
  if terms.currency == "gold" then
    local ends = purse and purse.ends > now and purse.ends or now + (terms.restock or RESTOCK_SECONDS)
    who.vars.purse = { takings = takings(who) + sum, ends = ends }
  end
end

function stock.full(row)
  return core.full(row) or item.template(row.item).stackable and STACKED or SINGLES
end

function vendor.funds(who, terms)
  return math.min(core.funds(who, terms),
    terms.currency == "gold" and math.max(0, (who:param("vendor_gold") or GOLD) + takings(who)) or math.huge)
end

function vendor.charge(player, who, terms, sum)
  if not core.charge(player, who, terms, sum) then
    if terms.currency ~= "gold" or sum < FROM_BANK or not bank.withdraw(player, sum) then
      return false
    end
    player:tell("The gold comes from your bank box.")
  end
  add_takings(who, terms, sum)
  return true
end

function vendor.pay(player, who, terms, sum)
  core.pay(player, who, terms, sum)
  add_takings(who, terms, -sum)
end

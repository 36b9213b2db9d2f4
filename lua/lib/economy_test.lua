local economy = require("lib.economy")

local function step(gives, amount, takes, count, kind)
  return {
    gives = gives, amount = amount, takes = { { template = takes, count = count } },
    tool = kind == "recipe" and "saw" or nil, how = takes .. " to " .. gives,
    entry = { type = kind or "vendor", id = gives },
  }
end

test.case("a loop is found through several recipes, and breaking even is none", function()
  local all = {
    step("gold", 31, "chair", 1), step("chair", 1, "board", 10, "recipe"), step("board", 2, "log", 1, "recipe"),
    step("log", 1, "gold", 6), { gives = "log" },
  }
  test.equal(economy.loops(all, "gold")[1].message, "this makes gold from nothing: gold to log, then log to board, "
    .. "then board to chair, then chair to gold. That costs 30 and pays 31")
  all[1].amount = 30
  test.equal(economy.loops(all, "gold"), {})
  all[6] = step("log", 1, "board", 1, "recipe")
  test.equal(#economy.loops(all, "gold"), 1, "boards and logs multiply each other")
end)

test.case("materials that only each other lead to cannot be had, nor what a missing tool gathers", function()
  local all = { { gives = "saw" }, step("hen", 1, "egg", 1, "recipe"), step("egg", 1, "hen", 1, "recipe") }
  all[4] = { gives = "egg", tool = "basket" }
  test.equal(#economy.dead_ends(all), 2)
  all[5] = { gives = "basket" }
  test.equal(economy.dead_ends(all), {})
end)

test.case("the core game has no faults", function()
  test.equal({ economy.audit() }, { {}, {} })
end)

test.case("a recipe's mistakes are all reported, each at its field", function()
  local fields = {}
  local written = { result = "dagger", craft = "juggling", needs = { ore = 1 }, near = { "well" }, spell = "sneeze" }
  require("lib.crafting.recipes").read({ id = "bad", fields = written }, function(_, field)
    fields[#fields + 1] = field
  end)
  test.equal(fields, { "needs", "craft", "spell", "near" })
end)

local keywords = require("lib.keywords")

for word, typed in pairs { ["банк"] = "«Банк»!", ["épée"] = "Épée", ["straße"] = "STRASSE" } do
  test.case("a keyword matches " .. typed, function()
    local heard = 0
    keywords.on(word, function() heard = heard + 1 end)
    local player = test.player()
    player:say(typed)
    player:say(word .. "x")
    test.equal(heard, 1)
  end)
end

test.case("a keyword matches the id that a UO client sends for it", function()
  local heard = {}
  keywords.on("vault", { client_ids = { 2 } }, function(e) heard[#heard + 1] = e.text end)
  local player = test.player()
  player:say("Tresor", { 7, 2 })
  player:say("Wachen", { 7 })
  test.equal(heard, { "Tresor" })
end)

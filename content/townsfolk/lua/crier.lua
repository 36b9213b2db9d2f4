local npc = require("lib.npc")

data.declare_params("mobile", { crier = "boolean: it tells the news" })

npc.job {
  id = "townsfolk.news", param = "crier", label = "What news?", keywords = { "news" },
  run = function(_, crier) crier:say(pack.setting("news")) end,
}

local history = require("lib.build.history")

for name, help in pairs { undo = "Takes back your last edits.", redo = "Makes again the edits that you took back." } do
  command.register {
    name = name,
    help = help,
    role = "builder",
    args = { { name = "steps", type = "integer", default = 1, min = 1, max = pack.setting("undo_steps") } },
    ---@param steps integer
    run = function(ctx, steps)
      local labels = {}
      while steps > 0 and history.reverse(ctx, name, labels) do
        steps = steps - 1
      end
    end,
  }
end

std = "luajit"
max_line_length = 120
exclude_files = { "**/stubs/", "**/node_modules/" }

-- The host's modules, read from the generated stubs so that there is no second list to keep.
read_globals = {}
for line in io.lines("bindings/stubs/moongate.lua") do
  read_globals[#read_globals + 1] = line:match("^([%l_]+) = {}$") or line:match("^function ([%l_]+)%(")
end

-- Item hooks are globals that the host looks up by name.
ignore = { "111/on_item_.*" }

files["**/*_test.lua"] = { read_globals = { "test" } }

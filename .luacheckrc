std = "lua54"
max_line_length = 100
read_globals = { "game" }
exclude_files = { ".git/", "build/" }
files["docs/game.d.lua"] = { globals = { "game" }, unused_args = false }
files["tests/scenarios"] = { allow_defined_top = true, read_globals = { "case" } }

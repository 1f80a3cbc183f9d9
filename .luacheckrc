std = "lua54"
max_line_length = 100
read_globals = { "game", "scene", mod = { read_only = false, other_fields = true } }
exclude_files = { ".git/", "build/" }
files["assets/game.d.lua"] = { globals = { "game", "mod", "scene" }, unused_args = false }
files["tests/scenarios"] = { allow_defined_top = true, read_globals = { "case" } }
-- The preludes make the API, and replace parts of the standard library.
files["src/script/lua"] = { globals = { "game", "mod", "scene" }, ignore = { "121", "122" } }
files["src/script/lua/exact_maths.lua"] = { ignore = { "142" } }

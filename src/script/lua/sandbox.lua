-- What every script gets: the standard library, less what reaches outside or can't be stopped.
local charge = (...).charge
local type, select, rawget, pcall = type, select, rawget, pcall

dofile, loadfile, warn, string.dump = nil, nil, nil, nil
getmetatable("").__metatable = "string"

-- Bytecode can crash the interpreter.
local any_load = load
function load(chunk, name, _, ...)
    return any_load(chunk, name, "t", ...)
end

local collect = collectgarbage
function collectgarbage(what)
    charge(100000)
    return collect(what == "count" and what or "collect")
end

-- No instruction is counted in a finaliser, or in a handler that runs where the error was raised.
local set_metatable = setmetatable
function setmetatable(object, metatable)
    if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
        error("__gc can't be used", 2)
    end
    return set_metatable(object, metatable)
end

-- A table that describes the game is an empty stand-in, so that a write to it can be refused.
local get_metatable, raw_next = getmetatable, next
function next(object, key)
    local metatable = get_metatable(object)
    return raw_next(type(metatable) == "table" and rawget(metatable, "__sealed") or object, key)
end

local function handled(handler, ok, ...)
    if ok then
        return true, ...
    end
    return false, handler((...))
end

function xpcall(work, handler, ...)
    return handled(handler, pcall(work, ...))
end

---Has a function pay first for the most that it could do.
---@param library table
---@param name string
---@param cost fun(...): number
local function meter(library, name, cost)
    local work = library[name]
    library[name] = function(...)
        charge(cost(...))
        return work(...)
    end
end

local substitute = string.gsub

---A match may try every way to share the text among the pattern's repeats.
---@return number
local function matching(text, pattern)
    if type(text) ~= "string" or type(pattern) ~= "string" then
        return 0
    end
    charge(#pattern)
    local plain = substitute(pattern, "%%.", "x")
    local repeats = select(2, substitute(plain, "[*+-]", ""))
    local ways = 2 ^ select(2, substitute(plain, "%?", ""))
    for i = 1, repeats + 1 do
        ways = ways * (#text + i) / i
    end
    return (ways + #text * #pattern) / 200
end

meter(string, "match", matching)
meter(string, "gmatch", matching)
meter(string, "gsub", matching)
meter(string, "find", function(text, pattern, _, plain)
    return plain and #tostring(text) / 200 or matching(text, pattern)
end)
meter(string, "rep", function(_, count)
    return (tonumber(count) or 0) / 50
end)
meter(table, "move", function(_, first, last)
    return (tonumber(last) or 0) + 0.0 - (tonumber(first) or 0)
end)
meter(table, "insert", function(list, ...)
    return select("#", ...) > 1 and #list / 10 or 0
end)
meter(table, "remove", function(list, index)
    return index and #list / 10 or 0
end)
for _, name in ipairs({ "sort", "concat" }) do
    meter(table, name, function(list)
        return #list
    end)
end

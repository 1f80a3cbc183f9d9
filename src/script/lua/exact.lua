-- For a mod's rules: the standard library again, so that each call gives the same answer on every
-- machine and in every run. Gives the function that freezes the globals.
local host = ...
local type, raw_next, raw_tostring, raw_sort = type, next, tostring, table.sort
local get_metatable, set_metatable = getmetatable, setmetatable

coroutine, load, collectgarbage, rawset, math.randomseed = nil, nil, nil, nil, nil

function setmetatable(object, metatable)
    if type(metatable) == "table" and rawget(metatable, "__mode") ~= nil then
        error("rules can't have weak tables", 2)
    end
    return set_metatable(object, metatable)
end

-- Tables.

---What each frozen table held.
---@type table<table, table>
local contents = {}
local ranks = { boolean = 1, number = 2, string = 3, userdata = 4 }

local function goes_before(a, b)
    local sort = type(a)
    if sort ~= type(b) then
        return ranks[sort] < ranks[type(b)]
    elseif sort == "boolean" then
        return b and not a
    elseif sort == "userdata" then
        return a.id < b.id
    end
    return a < b
end

function pairs(object)
    local metatable = get_metatable(object)
    if type(metatable) == "table" and metatable.__pairs then
        return metatable.__pairs(object)
    end
    local keys, index = {}, 0
    for key in raw_next, contents[object] or object do
        if not ranks[type(key)] then
            error("pairs can't put a key that is a " .. type(key) .. " in order", 2)
        end
        keys[#keys + 1] = key
    end
    raw_sort(keys, goes_before)
    return function()
        repeat
            index = index + 1
        until keys[index] == nil or object[keys[index]] ~= nil
        return keys[index], object[keys[index]]
    end
end

local sorted_pairs = pairs
function next(object, after)
    for key, value in sorted_pairs(object) do
        if after == nil or goes_before(after, key) then
            return key, value
        end
    end
    return nil
end

---A merge sort, which keeps equals in their order.
function table.sort(list, less)
    local count, width = #list, 1
    less = less or function(a, b) return a < b end
    while width < count do
        local from = table.move(list, 1, count, 1, {})
        for start = 1, count, 2 * width do
            local left, right = start, start + width
            local left_end, right_end = right, math.min(right + width, count + 1)
            for i = start, right_end - 1 do
                if right < right_end and (left == left_end or less(from[right], from[left])) then
                    list[i], right = from[right], right + 1
                else
                    list[i], left = from[left], left + 1
                end
            end
        end
        width = 2 * width
    end
end

-- Text, without addresses.

function tostring(value)
    local metatable = get_metatable(value)
    if ranks[type(value)] or value == nil or metatable and metatable.__tostring then
        return raw_tostring(value)
    end
    return type(value)
end

local format = string.format
function string.format(pattern, ...)
    if pattern:gsub("%%%%", ""):find("%%%-?%d*p") then
        error("rules can't use %p", 2)
    end
    local values = table.pack(...)
    for i = 1, values.n do
        values[i] = ranks[type(values[i])] and values[i] or tostring(values[i])
    end
    return format(pattern, table.unpack(values, 1, values.n))
end

-- Maths.

math.sin, math.cos = host.sine, host.cosine

function math.tan(angle)
    return host.sine(angle) / host.cosine(angle)
end

function math.exp(power)
    local result = host.exponential(math.max(-60, math.min(60, power / 16)))
    for _ = 1, 4 do
        result = result * result
    end
    return result
end

---x + sign x^3 / 3 + x^5 / 5 + sign x^7 / 7 and so on, for x up to a half.
local function odd_series(x, sign)
    local sum = 0
    for n = 51, 1, -2 do
        sum = 1 / n + sign * x * x * sum
    end
    return x * sum
end

function math.log(x, base)
    if base then
        return math.log(x) / math.log(base)
    elseif x ~= x or x <= 0 or x == math.huge then
        return x == 0 and -math.huge or x > 0 and x or 0 / 0
    end
    local twos = 0
    while x > 1.5 or x < 0.75 do
        x, twos = x > 1 and x / 2 or x * 2, x > 1 and twos + 1 or twos - 1
    end
    return 2 * odd_series((x - 1) / (x + 1), 1) + twos * 0.6931471805599453
end

function math.atan(y, x)
    x = x or 1
    if math.abs(y) > math.abs(x) then
        return (y > 0 and 0.5 or -0.5) * math.pi - math.atan(x / y)
    end
    local slope = x == 0 and 0 or y / x
    local angle = 2 * odd_series(slope / (1 + math.sqrt(1 + slope * slope)), -1)
    return x >= 0 and angle or angle + (y < 0 and -math.pi or math.pi)
end

function math.asin(x)
    return math.atan(x, math.sqrt(1 - x * x))
end

function math.acos(x)
    return math.atan(math.sqrt(1 - x * x), x)
end

function math.random(low, high)
    if not low then
        return host.roll()
    elseif not high then
        low, high = 1, low
    end
    assert(low <= high, "math.random needs its lower limit first")
    return low + math.floor(host.roll() * (high - low + 1))
end

-- Freezing.

local function refuse(_, key)
    error(("'%s' can't be set: globals are frozen once the rules have loaded; "):format(key)
        .. "use a local, or keep it in mod.saved", 2)
end

local function freeze(object)
    if type(object) ~= "table" or get_metatable(object) ~= nil then
        return
    end
    local held = {}
    for key, value in raw_next, object do
        held[key], object[key] = value, nil
    end
    contents[object] = held
    set_metatable(object, {
        __index = held,
        __newindex = refuse,
        __len = function() return #held end,
        __metatable = false,
    })
    for _, value in raw_next, held do
        freeze(value)
    end
end

local saved = mod.saved

return function()
    -- A whole table that was put in its place gives the defaults.
    if mod.saved ~= saved then
        for key, value in pairs(mod.saved) do
            saved[key] = value
        end
        mod.saved = saved
    end
    freeze(_G)
end

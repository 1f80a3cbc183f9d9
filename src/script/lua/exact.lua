-- For a mod's rules: tables and text again, so that each call gives the same answer on every
-- machine and in every run. Gives the function that freezes the globals.
local host = ...
local type, raw_next, raw_tostring, raw_sort = type, next, tostring, table.sort
local raw_get, raw_set, raw_length = rawget, rawset, rawlen
local get_metatable, set_metatable = getmetatable, setmetatable
local saved = mod.saved

coroutine, load, collectgarbage = nil, nil, nil

-- A frozen table is empty, so that every write reaches its guard. What it held is in a copy that
-- no script can reach, and that copy stands in for it as a metatable, which Lua reads raw.

---@type table<table, table>
local copy_of, original_of = {}, {}
---The metatable that each frozen table had, if any.
---@type table<table, table>
local class_of = {}
---What has been given a metatable while the rules load.
---@type table<table, boolean>?
local instances = set_metatable({}, { __mode = "k" })

local function refuse(key)
    error(("'%s' can't be set: globals are frozen once the rules have loaded; "):format(key)
        .. "use a local, or keep it in mod.saved", 3)
end

---@param value any
---@param name string
local function metamethod(value, name)
    local metatable = host.metatable_of(value)
    return metatable and raw_get(metatable, name)
end

function setmetatable(object, metatable)
    metatable = copy_of[metatable] or metatable
    if type(metatable) == "table" and raw_get(metatable, "__mode") ~= nil then
        error("rules can't have weak tables", 2)
    end
    set_metatable(object, metatable)
    if instances then
        instances[object] = true
    end
    return object
end

function getmetatable(object)
    if copy_of[object] then
        local class = class_of[object]
        return class and (copy_of[class].__metatable or class)
    end
    local metatable = get_metatable(object)
    return original_of[metatable] or metatable
end

function rawget(object, key)
    return raw_get(copy_of[object] or object, key)
end

function rawlen(object)
    return raw_length(copy_of[object] or object)
end

function rawset(object, key, value)
    if copy_of[object] then
        refuse(key)
    end
    raw_set(object == saved and host.saved() or object, key, value)
    return object
end

-- Order.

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

---@param object table
---@return fun(): any, any
local function in_order(object)
    object = object == saved and host.saved() or metamethod(object, "__sealed")
        or copy_of[object] or object
    local keys, index = {}, 0
    for key in raw_next, object do
        if not ranks[type(key)] then
            error("pairs can't put a key that is a " .. type(key) .. " in order", 3)
        end
        keys[#keys + 1] = key
    end
    raw_sort(keys, goes_before)
    return function()
        repeat
            index = index + 1
        until keys[index] == nil or raw_get(object, keys[index]) ~= nil
        return keys[index], raw_get(object, keys[index])
    end
end

function pairs(object)
    return (metamethod(object, "__pairs") or in_order)(object)
end

function next(object, after)
    for key, value in in_order(object) do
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

-- Text, without addresses, and without the sign that a processor gives to what is no number.

local function shown(value)
    if math.type(value) and value ~= value then
        return "nan"
    elseif ranks[type(value)] or value == nil or metamethod(value, "__tostring") then
        return raw_tostring(value)
    end
    return type(value)
end
tostring = shown

local function without_addresses(...)
    local values = table.pack(...)
    for i = 1, values.n do
        local value = values[i]
        if not ranks[type(value)] then
            values[i] = shown(value)
        elseif value ~= value then
            values[i] = math.abs(value)
        end
    end
    return table.unpack(values, 1, values.n)
end

local format, raw_print = string.format, print
function string.format(pattern, ...)
    if pattern:gsub("%%%%", ""):find("%%[-%d]*p") then
        error("rules can't use %p", 2)
    end
    return format(pattern, without_addresses(...))
end

function print(...)
    raw_print(without_addresses(...))
end

-- Freezing.

---Copies the table, and all that can be reached from it.
local function copy(object)
    if type(object) ~= "table" or object == saved or copy_of[object]
        or metamethod(object, "__sealed") then
        return
    end
    local held = {}
    copy_of[object], original_of[held], class_of[object] = held, object, host.metatable_of(object)
    copy(class_of[object])
    for key, value in raw_next, object do
        held[key] = value
        copy(key)
        copy(value)
    end
end

---The metatable that makes an emptied table behave as it did, but for writes.
---@param held table
---@param class table What its own metatable held.
---@return table
local function guard_for(held, class)
    local guard = { __len = function() return #held end }
    for name, method in raw_next, class do
        guard[name] = method
    end
    local inherit, pass_on = class.__index, class.__newindex
    guard.__metatable = false
    guard.__index = inherit == nil and held or function(object, key)
        if held[key] ~= nil then
            return held[key]
        elseif type(inherit) == "function" then
            return inherit(object, key)
        end
        return inherit[key]
    end
    function guard.__newindex(object, key, value)
        if pass_on == nil or held[key] ~= nil then
            refuse(key)
        elseif type(pass_on) == "function" then
            pass_on(object, key, value)
        else
            pass_on[key] = value
        end
    end
    return guard
end

return function()
    -- A whole table that was put in its place gives the defaults.
    if mod.saved ~= saved then
        for key, value in in_order(mod.saved) do
            saved[key] = value
        end
        mod.saved = saved
    end
    copy(_G)
    for object in raw_next, instances do
        local class = host.metatable_of(object)
        host.set_metatable(object, copy_of[class] or class)
    end
    instances = nil
    for object, held in raw_next, copy_of do
        for key in raw_next, held do
            raw_set(object, key, nil)
        end
        host.set_metatable(object, guard_for(held, copy_of[class_of[object]] or {}))
    end
end

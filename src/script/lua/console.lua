-- The console: plain commands, and else Lua.
local host = ...
local turns_an_hour = 54000

coroutine = nil
setmetatable(_G, { __index = function(_, name) return name == "me" and game.player() or nil end })

---@param word? string
---@param usual? number
---@return number
local function number(word, usual)
    return word == nil and usual or tonumber(word) or error("a number is needed; see help", 0)
end

---@return string[]
local function spawnable()
    local all = {}
    for _, kind in ipairs({ "species", "item", "structure" }) do
        for _, id in ipairs(game.ids(kind)) do
            all[#all + 1] = kind .. "." .. id
        end
    end
    return all
end

---@class PlainCommand
---@field help string
---@field words? fun(): string[] what its first word can be
---@field run fun(...: string)

---@type table<string, PlainCommand>
local commands = {}

commands.spawn = {
    help = "spawn WHAT [COUNT]: an animal, item or structure, a little ahead of you",
    words = function()
        local all = spawnable()
        for i = 1, #all do
            all[#all + 1] = all[i]:match("%.(.*)")
        end
        return all
    end,
    run = function(what, count)
        what = what or error("name what to spawn; Tab completes it", 0)
        for _, name in ipairs(spawnable()) do
            what = name:match("%.(.*)") == what and name or what
        end
        what = what:find(".", 1, true) and what or "species." .. what
        local me, is_animal = game.player(), what:find("^species")
        local yaw, away = math.rad(me.yaw_deg), is_animal and 12 or 3
        local place = { x = me.x + away * math.cos(yaw), z = me.z + away * math.sin(yaw) }
        print(game.spawn(what, place, number(count, 1)), what)
    end,
}

commands.give = {
    help = "give ITEM [COUNT]: into your pack",
    words = function() return game.ids("item") end,
    run = function(item, count)
        local me = game.player()
        assert(me:give(item or error("name an item; Tab completes it", 0), number(count, 1)))
        print(("You have %d %s."):format(me:count(item), item))
    end,
}

commands.time = {
    help = "time [HH:MM | +HOURS]: the date; or let time pass until then, or for so long",
    run = function(when)
        local hour, minute = (when or ""):match("^(%d+):(%d+)$")
        if when and when:find("^%+") then
            game.wait(math.floor(number(when) * turns_an_hour))
        elseif when then
            local turn = math.floor((hour and hour + minute / 60 or number(when)) * turns_an_hour)
            game.wait((turn - game.turn()) % (24 * turns_an_hour))
        end
        print(game.date().text)
    end,
}

commands.weather = {
    help = "weather KIND [HOURS]: 'any' gives the sky back to the climate",
    words = function() return { "any", "fair", "rain", "storm", "snowfall", "fog" } end,
    run = function(kind, hours)
        game.set_weather(kind or "", number(hours, 6))
        print(("The weather is %s for %g hours."):format(kind, number(hours, 6)))
    end,
}

commands.teleport = {
    help = "teleport X Z | camp: in metres east and south of the continent's middle",
    words = function() return { "camp" } end,
    run = function(x, z)
        local me = game.player()
        if x then
            local place = x == "camp" and game.camp() or { x = number(x), z = number(z) }
            local land = game.land(place)
            me.x, me.z = place.x, place.z
            me.y = math.max(land.ground, land.water)
        end
        print(("You are at %.0f %.0f."):format(me.x, me.z))
    end,
}

---@return string[]
local function keys_of(object)
    local keys = {}
    for key in pairs(object) do
        keys[#keys + 1] = type(key) == "string" and key or nil
    end
    table.sort(keys)
    return keys
end

commands.help = {
    help = "help: this list",
    run = function()
        for _, name in ipairs(keys_of(commands)) do
            print(commands[name].help)
        end
        print("Anything else is Lua, where 'me' is the player: try me.water = 100 or game.date()")
    end,
}

---@return string
local function shown(value, depth)
    if type(value) ~= "table" or depth > 2 then
        return tostring(value)
    end
    local parts = {}
    for _, item in ipairs(value) do
        parts[#parts + 1] = shown(item, depth + 1)
    end
    for _, key in ipairs(keys_of(value)) do
        parts[#parts + 1] = key .. " = " .. shown(value[key], depth + 1)
    end
    return "{" .. table.concat(parts, ", ") .. "}"
end

---@param line string
local function enter(line)
    local words = {}
    for word in line:gmatch("%S+") do
        words[#words + 1] = word
    end
    if commands[words[1]] and words[2] ~= "=" then
        return commands[words[1]].run(table.unpack(words, 2))
    end
    local chunk, problem = load("return " .. line, "@console")
    if not chunk then
        chunk, problem = load(line, "@console")
    end
    local results = table.pack((chunk or error(problem .. "; try help", 0))())
    for i = 1, results.n do
        print(shown(results[i], 0))
    end
end

---@param line string
---@return string[]
local function complete(line)
    local name, start = line:match("^(%a+) +(%S*)$")
    local known
    if commands[name] then
        known = commands[name].words and commands[name].words() or {}
    else
        start = line:match("[%w_]*$")
        local owner = line:sub(1, #line - #start):match("([%w_]+)[.:]$")
        local object = owner and _G[owner] or _G
        known = type(object) == "table" and keys_of(object) or host.entity_names()
        if start == line then
            table.move(keys_of(commands), 1, #keys_of(commands), #known + 1, known)
        end
    end
    local found = {}
    for _, word in ipairs(known) do
        found[#found + 1] = word:sub(1, #start) == start and line .. word:sub(#start + 1) or nil
    end
    table.sort(found)
    return found
end

return { enter = enter, complete = complete }

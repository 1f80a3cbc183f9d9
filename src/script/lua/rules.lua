-- The table `mod`, through which a mod's rules join the simulation.
local host = ...

mod = {}

-- It stands for a table that is unpacked from the world's state for each call.
mod.saved = setmetatable({}, {
    __index = function(_, key) return host.saved()[key] end,
    __newindex = function(_, key, value) host.saved()[key] = value end,
    __len = function() return #host.saved() end,
    __pairs = function() return pairs(host.saved()) end,
})

local listen = game.on
function game.on(kind, listener)
    host.check_loading()
    listen(kind, listener)
end

function mod.every(tier, count, system)
    if system == nil then
        count, system = 1, count
    end
    host.add_system(tier, count, system)
end

function mod.behaviour(name, decide)
    host.add_handler("behaviour", name, decide)
end

function mod.drive(id, prompt)
    host.add_handler("drive", id, prompt)
end

function mod.measure(name, read)
    host.add_handler("measure", name, read)
end

package = { loaded = {} }
---@type table<string, boolean>
local begun = {}

---@param name string
function require(name)
    name = name:gsub("%.lua$", ""):gsub("[/\\]", ".")
    if package.loaded[name] == nil then
        if begun[name] then
            error(("'%s' is required in a circle"):format(name), 2)
        end
        local run, argument = host.module(name)
        begun[name] = true
        local value = run(argument)
        package.loaded[name] = value == nil or value
    end
    return package.loaded[name]
end

function mod.action(id, handlers)
    for name, handler in pairs(handlers) do
        if name ~= "allows" and name ~= "round" then
            error(("an action has no handler '%s'; it has allows and round"):format(name), 2)
        end
        host.add_handler(name, id, handler)
    end
end

function mod.panel(id, handlers)
    for name, handler in pairs(handlers) do
        if name == "values" then
            host.add_handler(name, id, handler)
        else
            host.add_handler("click", id .. "." .. name, handler)
        end
    end
end

-- What befalls a crop between sowing and reaping.
local fields = {}

local DAY = 24 * 54000
local FARM_M = 300
local WEEDS_A_DAY = 0.035 * game.setting("weeds")
local WEEDY = 0.5
-- Of a crop that is choked all summer.
local WEEDS_COST_A_DAY = 0.006
-- Wild ears shed this share. Each harvest's seed sheds a fifth less.
local WILD_SHEDDING = 0.3
local REAPED_A_ROUND = 40
local GOOD_HARVEST = 1000

---@class Crop
---@field weeds number from 0 to 1
---@field lost number the share that they have cost

---@type table<Entity, Crop>
mod.saved.crops = {}
mod.saved.harvests = 0
mod.saved.good_harvests = 0
mod.saved.reaped = 0

---@return Entity[]
local function all()
    return game.near(game.camp(), FARM_M, "structure.field")
end

---@param field Entity
---@return boolean
local function is_weedy(field)
    local crop = mod.saved.crops[field]
    return crop ~= nil and crop.weeds > WEEDY
end

---Counts that are 0 and only a nuisance to read are left out.
---@return {fields: integer, sown: integer, weedy: integer?, ripe: integer?}
function fields.tally()
    local tally = { fields = 0, sown = 0 }
    for _, field in ipairs(all()) do
        tally.fields = tally.fields + 1
        tally.sown = tally.sown + #field:batches()
        tally.weedy = is_weedy(field) and (tally.weedy or 0) + 1 or tally.weedy
        tally.ripe = field:count("sheaf") > 0 and (tally.ripe or 0) + 1 or tally.ripe
    end
    return tally
end

---@param field Entity
---@param count number
---@return integer taken
local function take_sheaves(field, count)
    local taken = math.min(field:count("sheaf"), math.floor(count))
    if taken > 0 then
        field:lose("sheaf", taken)
    end
    return taken
end

local function close_the_year()
    local saved = mod.saved
    if saved.reaped > 0 then
        game.annal("farm.harvest", { count = saved.reaped })
        saved.harvests = saved.harvests + 1
        saved.good_harvests = saved.good_harvests + (saved.reaped >= GOOD_HARVEST and 1 or 0)
        saved.reaped = 0
        game.advance("a_village", saved.good_harvests)
    end
end

mod.every("day", function()
    local crops = {}
    for _, field in ipairs(all()) do
        if #field:batches() > 0 then
            local crop = mod.saved.crops[field] or { weeds = 0, lost = 0 }
            crop.weeds = math.min(1, crop.weeds + WEEDS_A_DAY * 2 * math.random())
            crop.lost = math.min(0.9, crop.lost + WEEDS_COST_A_DAY * crop.weeds)
            crops[field] = crop
        end
    end
    mod.saved.crops = crops
    if game.date().day == 265 then
        close_the_year()
    end
end)

game.on("batch_ready", function(event)
    local field = event.subject
    if field.kind ~= "structure.field" then
        return
    end
    local crop = mod.saved.crops[field] or { lost = 0.6 }
    local kept = (1 - crop.lost) * (1 - WILD_SHEDDING * 0.8 ^ mod.saved.harvests)
    take_sheaves(field, field:count("sheaf") * (1 - kept))
    mod.saved.crops[field] = nil
    if game.turn() > (mod.saved.told_ripe or -DAY * 100) + DAY * 100 then
        mod.saved.told_ripe = game.turn()
        game.tell("farm.ripe")
        game.unmark("farm.fields")
        game.mark(field, "farm.fields")
    end
end)

mod.action("weed", {
    allows = function(_, field) return is_weedy(field) end,
    round = function(_, field)
        if mod.saved.crops[field] then
            mod.saved.crops[field].weeds = 0
        end
    end,
})

mod.action("reap_emmer", {
    allows = function(_, field) return field:count("sheaf") > 0 end,
    round = function(person, field)
        local reaped = take_sheaves(field, REAPED_A_ROUND)
        if reaped > 0 then
            person:give("emmer", reaped)
            mod.saved.reaped = mod.saved.reaped + reaped
            game.advance("first_harvest", mod.saved.reaped)
        end
    end,
})

-- Birds settle on a ripe field by day, and feed until someone comes.

---@param field Entity
---@param within_m number
---@return Entity?
local function nearest_member(field, within_m)
    for _, thing in ipairs(game.near(field, within_m, "species.human")) do
        for _, member in ipairs(game.band()) do
            if member == thing and member.alive then
                return member
            end
        end
    end
end

mod.every("minute", 10, function()
    local date, raided = game.date(), mod.saved.raided
    local is_day = date.hour > 6 and date.hour < 18
    if raided then
        local scarer = raided.kind and nearest_member(raided, 7)
        if scarer then
            scarer:say_aloud("farm.scared")
            game.particles("birds", raided)
        end
        if scarer or not raided.kind or not is_day or take_sheaves(raided, 2) == 0 then
            mod.saved.raided = nil
        end
    elseif is_day and date.day > 110 and date.day < 265 and math.random() < 0.01 then
        for _, field in ipairs(all()) do
            if field:count("sheaf") > 0 and not nearest_member(field, 15) then
                mod.saved.raided = field
                game.tell("farm.birds")
                break
            end
        end
    end
end)

mod.drive("scare_birds", function(person)
    local field = mod.saved.raided
    if field and field.kind and nearest_member(field, FARM_M) == person then
        return { x = field.x, z = field.z }
    end
end)

return fields

-- The farm's panel, its measures for soak reports, and its end.
local fields = require("fields")
local flock = require("flock")

local SEED_FOR_A_FIELD = game.entry("action", "sow").inputs.seed_corn

---In the camp, and in packs.
---@param item string
---@return integer
local function band_has(item)
    local count = game.stock(item)
    for _, member in ipairs(game.band()) do
        count = count + member:count(item)
    end
    return count
end

mod.panel("farm", {
    values = function()
        local values = fields.tally()
        values.seed = band_has("seed_corn") // SEED_FOR_A_FIELD
        values.goats = #flock.tame("species.wild_goat")
        values.farms = values.fields + values.seed + values.goats > 0
        return values
    end,
})

mod.measure("goats", function() return #flock.tame("species.wild_goat") end)
mod.measure("emmer", function() return band_has("emmer") end)
mod.measure("fields_sown", function() return fields.tally().sown end)

mod.every("day", function()
    local tally = fields.tally()
    local is_hopeless = tally.sown == 0 and not tally.ripe
        and band_has("seed_corn") + 2 * band_has("emmer") < SEED_FOR_A_FIELD
    mod.saved.seedless_days = is_hopeless and mod.saved.harvests > 0
        and (mod.saved.seedless_days or 0) + 1 or 0
    -- They may only be away from their store.
    if mod.saved.seedless_days == 365 then
        game.lose("the_last_seed")
    end
end)

mod.every("minute", function()
    if not mod.saved.has_begun then
        mod.saved.has_begun = true
        if band_has("seed_corn") >= SEED_FOR_A_FIELD then
            game.tell("farm.begin")
        end
    end
end)

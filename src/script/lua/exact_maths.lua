-- For a mod's rules: `math` again, without the C library, whose last digits differ between
-- machines. Gives the function that the base of each `^` is passed through.
local host = ...
local type, tonumber, setmetatable = type, tonumber, setmetatable

math.randomseed = nil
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

-- Some builds of Lua keep these from older versions.

math.pow = host.power

function math.log10(x)
    local log = math.log(x, 10)
    local whole = (log + 0.5) // 1
    return host.power(10, whole) == x and whole or log
end

function math.sinh(x)
    return (math.exp(x) - math.exp(-x)) / 2
end

function math.cosh(x)
    return (math.exp(x) + math.exp(-x)) / 2
end

function math.tanh(x)
    return 1 - 2 / (math.exp(2 * x) + 1)
end

local Base = {}

function Base.__pow(base, exponent)
    if tonumber(exponent) then
        return host.power(base[1], exponent)
    end
    return base[1] ^ exponent
end

---@param base any
---@return any
return function(base)
    local is_number = type(base) == "number" or type(base) == "string" and tonumber(base)
    return is_number and setmetatable({ base }, Base) or base
end

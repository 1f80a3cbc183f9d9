-- Work that the player does by hand.

-- Does an action with a stroke whenever the hand is where the test wants it. Gives the turns taken.
local function by_hand(action, is_the_moment)
  local start, done = game.turn(), record("action_finished", me)
  assert(game.by_hand(true) and me:start(action))
  while #done == 0 do
    local off = game.swing()
    if off and is_the_moment(math.abs(off)) then
      assert(game.stroke())
    end
    game.wait(off and 1 or SECOND)
  end
  refresh()
  return game.turn() - start
end

local function truly(off) return off < 0.1 end
local function wildly(off) return off > 0.9 end
local function never() return false end

-- The grades of 20 knives, summed.
local function worth_of_knives(is_the_moment)
  local worth, total = { crude = 1, fair = 2, fine = 3, masterly = 4 }, 0
  for _ = 1, 20 do
    me:skill("knapping", 35)
    me:give("stone", 2)
    by_hand("make_stone_knife", is_the_moment)
    for _, lot in ipairs(me:lots()) do
      total = total + (lot.item == "stone_knife" and worth[lot.grade] * lot.count or 0)
    end
    strip()
  end
  return total
end

case("true strokes make a better knife, wild ones a worse, and none the usual", "flat", function()
  local usual = worth_of_knives(never)
  assert(worth_of_knives(truly) > usual + 8 and worth_of_knives(wildly) < usual)
end)

case("true strokes bring fire sooner, and wild ones lose nothing", "flat", function()
  local function turns(is_the_moment)
    put(me, at(me, -20))
    me:skill("firemaking", 100)
    give({ hand_drill = 1, wood = 3, tinder = 1 })
    return by_hand("make_fire", is_the_moment)
  end
  local usual = turns(never)
  assert(turns(truly) < usual / 3)
  near(turns(wildly), usual, usual / 10)
end)

case("no stroke is awaited unless it is asked for, nor at other work", "flat", function()
  me:give("stone", 2)
  assert(me:start("make_stone_knife"))
  game.wait(SECOND)
  assert(not game.swing() and not game.stroke())
  assert(game.by_hand(true) and game.swing())
  assert(me:stop() and me:start("look_for_sign"))
  game.wait(SECOND)
  assert(not game.swing())
end)

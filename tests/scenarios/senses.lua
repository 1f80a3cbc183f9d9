-- How near a sneak comes to a deer, from the side that the wind blows to (1) or from (-1).
local function stalk(side)
  local place, wind = at(me, 0, 0), game.weather(me)
  local speed = apart({ x = wind.wind_x, z = wind.wind_z }, { x = 0, z = 0 })
  assert(speed > 1.5)
  put(me, at(place, side * 110 * wind.wind_x / speed, side * 110 * wind.wind_z / speed))
  local deer = herd("red_deer", place)[1]
  game.hold("sneak")
  return approach(deer, function() return deer.mood == "fleeing" end)
end

case("a stalk from downwind comes within a spear's throw", "steppe 1 2 3", function()
  assert(stalk(1) < 15)
end)

case("a stalk from upwind fails", "steppe 1 2 3", function()
  assert(stalk(-1) > 60)
end)

case("one is seen and heard less when slow and low, and seen less by night", "flat", function()
  local last = { seen = 2, heard = 2 }
  game.hold("forward")
  for _, gait in ipairs({ "sprint", "forward", "sneak" }) do
    game.hold(gait)
    game.wait(2)
    assert(me.seen < last.seen and me.heard < last.heard)
    last = { seen = me.seen, heard = me.heard }
    game.release("sprint")
  end
  game.release("forward")
  game.wait(2)
  local by_day = me.seen
  game.wait(12 * HOUR)
  near(me.seen, by_day / 2, 0.001)
end)

case("cover hides a sneak", "steppe", function()
  game.hold("sneak")
  game.wait(1)
  assert(me.seen < 0.13)
end)

case("by night a runner is heard before they are seen", "flat_night", function()
  local goat = herd("ibex", { x = -120, z = 0 })[1]
  game.hold("sprint")
  near(approach(goat, function() return goat.mood == "wary" end), 76, 5)
end)

case("tracks tell a skilled eye more, and are gone in a day", "flat", function()
  local deer = herd("red_deer", { x = -20, z = 0 }, 5)
  game.wait(3 * SECOND)
  local place
  for _, one in ipairs(deer) do
    place = game.sign(one) and at(one) or place
  end
  game.wait(2 * HOUR)
  me.tracking = 0
  assert(game.sign(place) == "Tracks: something large")
  put(me, place)
  finish("study_signs")
  assert(me.tracking > 0)
  me.tracking = 70
  assert(game.sign(place):find("Red deer.*going west.*2 h old.*5 of them"))
  for _, one in ipairs(deer) do
    one.health = 0
  end
  game.wait(DAY)
  assert(not game.sign(place))
end)

case("a herd leaves dung where it rests", "flat", function()
  local deer = herd("red_deer", { x = -200, z = 0 })[1]
  wait_until(function()
    put(me, at(deer, 200))
    return deer.mood == "resting"
  end, DAY, MINUTE)
  local dung = false
  for x = -2, 2, 0.25 do
    dung = dung or (game.sign(at(deer, x, x)) or ""):find("Dung")
  end
  assert(dung)
end)

-- Where a piece of wood would be after drifting so far.
local function downstream(point, metres)
  local way = { x = 1, z = 0 }
  for _ = 1, metres // 5 do
    local water = game.land(point)
    local speed = apart({ x = water.current_x, z = water.current_z }, { x = 0, z = 0 })
    way = speed > 0 and { x = water.current_x / speed, z = water.current_z / speed } or way
    local best
    for aside = -2, 2 do
      local try = at(point, 5 * way.x - aside * way.z, 5 * way.z + aside * way.x)
      best = best and game.land(best).to_water_m < game.land(try).to_water_m and best or try
    end
    point = best
  end
  return point
end

local function embark(kind)
  local craft = game.spawn("structure." .. kind, find_river())
  put(me, craft)
  finish("moor")
  me:give("paddle")
  game.interrupt_on("danger", false)
  return craft
end

case("the band goes down a river, camps on the way and ends on foot", "band 1 2 3", function()
  local raft = embark("raft")
  local landing = downstream(at(raft), 70000)
  local goal = at(landing, 300, 200)
  local moorings = record("action_finished", me)
  assert(game.travel(goal))
  assert(not await("journey_ended", me, 12 * DAY).why)
  assert(apart(me, goal) < 25 and apart(raft, goal) < 1000)
  local done = {}
  for _, event in ipairs(moorings) do
    done[event.action] = true
  end
  assert(done.moor and done.sleep and done.drink_water and done.paddle_there)
  for _, member in ipairs(game.band()) do
    assert(member.alive and apart(member, goal) < 1500 and member.water > 15)
  end
end)

case("a lake is crossed to a place in open water", "flat", function()
  local raft = game.spawn("structure.raft", { x = 105, y = 0, z = 0 })
  refused("open water", game.travel({ x = 2000, z = 500 }))
  put(me, raft)
  refused("a paddle", game.travel({ x = 2000, z = 500 }))
  me:give("paddle")
  refused("No waterway", game.travel({ x = -9000, z = 0 }))
  assert(game.travel({ x = 2000, z = 500 }))
  assert(not await("journey_ended", me).why)
  assert(apart(me, { x = 2000, z = 500 }) < 20 and me.craft == raft)
end)

case("a dugout won't take a band with all its timber", "band", function()
  local dugout = embark("dugout")
  game.band()[2]:give("log", 3)
  refused("won't bear", game.travel(downstream(at(dugout), 2000)))
end)

case("an encounter ends a journey on foot", "flat", function()
  game.spawn("species.wolf", { x = -400, z = 0 })
  local ends = record("journey_ended", me)
  assert(game.travel({ x = -3000, z = 0 }))
  assert(await("interrupted", me, HOUR).cause == "danger" and #ends == 1)
end)

case("the band walks to a place, and is refused one off the map", "band", function()
  game.interrupt_on("danger", false)
  local goal = game.cave(at(me, 9000, 9000)).hall
  assert(game.travel(goal))
  assert(not await("journey_ended", me, 5 * DAY).why and apart(me, goal) < 20)
  refused("open water", game.travel({ x = 2040000, z = 2040000 }))
end)

case("a journey to a place in a river ends on its bank", "band 1 2 3", function()
  game.interrupt_on("danger", false)
  local goal = downstream(find_river(), 2000)
  assert(game.land(goal).to_water_m < 0 and game.travel(goal))
  assert(not await("journey_ended", me, DAY).why)
  assert(game.land(me).to_water_m > 0 and apart(me, goal) < 80)
end)

case("a river is followed either way, and a journey that is stopped can go on", "band", function()
  game.interrupt_on("danger", false)
  local start, level = at(me), game.land(me).water
  assert(game.follow_river(6))
  game.wait(40 * MINUTE)
  game.autopilot(false)
  assert(me:stop())
  local stopped = at(me)
  game.wait(MINUTE)
  assert(apart(me, stopped) < 1 and game.go_on())
  local ended, furthest = record("journey_ended", me), 0
  wait_until(function()
    furthest = math.max(furthest, game.land(game.camp()).to_water_m)
    return #ended > 0
  end, 2 * DAY, MINUTE)
  assert(not ended[1].why and apart(me, start) > 3000 and furthest < 350)
  assert(game.land(me).water < level and not game.go_on())
  assert(game.follow_river(-6))
  assert(not await("journey_ended", me, 2 * DAY).why and apart(me, start) < 800)
end)

case("a band that a ridge bars soon gives up, and camps where it is", "band 2021", function()
  game.interrupt_on("danger", false)
  for _, member in ipairs(game.band()) do
    put(member, { x = -659000, z = -282900 })
  end
  local ended = record("journey_ended", me)
  assert(game.travel({ x = -652000, z = -279000 }))
  local point, since = game.camp(), game.turn()
  wait_until(function()
    if #ended == 0 and apart(point, game.camp()) > 0 then
      point, since = game.camp(), game.turn()
    end
    return #ended > 0
  end, 5 * DAY, MINUTE)
  assert(ended[1].why:find("blocked") and game.turn() - since < DAY, (game.turn() - since) / HOUR)
  assert(apart(me, point) > 200 and apart(me, game.camp()) < 40)
end)

local function raft_at(x, kind)
  return game.spawn("structure." .. (kind or "raft"), { x = x, y = 0, z = 0 })
end

local function aboard(x, kind)
  local raft = raft_at(x, kind)
  put(me, raft)
  me:give("paddle")
  return raft
end

-- Ahead of the raft's middle, and to its right.
local function on_deck(raft, body)
  local yaw, x, z = math.rad(raft.yaw_deg), body.x - raft.x, body.z - raft.z
  return { x = x * math.cos(yaw) + z * math.sin(yaw), z = z * math.cos(yaw) - x * math.sin(yaw) }
end

case("a raft is made from felled trees, launched and boarded", "summer", function()
  me:give("hand_axe")
  local site = find(400, function(point)
    return math.abs(game.land(point).to_water_m - 20) < 1 and not game.feature(point)
  end)
  for _ = 1, 2 do
    finish("fell_tree", find_feature("spruce"))
    finish("make_cord")
    finish("walk_there", site)
    assert(me:drop("log", 3))
    refresh()
  end
  finish("make_raft")
  local raft = nearest("structure.raft")
  assert(game.land(raft).to_water_m > 0)
  finish("launch", raft)
  finish("board", raft)
  assert(me.craft == raft and game.land(raft).to_water_m < 0)
  near(me.y, game.land(raft).water + 0.18, 0.01)
end)

case("a raft too far from water can't be launched", "flat", function()
  refused("too far from the water", me:start("launch", raft_at(20)))
end)

case("one walks from the bank onto a raft, and off its far end", "flat", function()
  local raft = raft_at(102.7)
  me.x = 99
  hold("forward", 3 * SECOND)
  assert(me.craft == raft and me.y > 0)
  hold("forward", 3 * SECOND)
  assert(not me.craft and me.y < -1)
  hold("back", 5 * SECOND)
  assert(me.craft == raft)
end)

case("paddling drives and turns a raft, and a dugout is twice as fast", "flat", function()
  for kind, speed in pairs({ raft = 1, dugout = 2 }) do
    local craft = aboard(200 * speed, kind)
    assert(me:start("paddle"))
    hold("forward", 30 * SECOND)
    near(craft.vx, speed, 0.01)
    hold("right", 3 * SECOND)
    assert(craft.yaw_deg > 45)
  end
end)

case("a craft is paddled to a place", "flat", function()
  local raft, goal = aboard(120), { x = 110, z = -60 }
  finish("paddle_there", goal)
  assert(apart(raft, goal) < 5)
end)

case("a pole is faster, but only where it reaches the bottom", "summer", function()
  local raft = game.spawn("structure.raft", find_river())
  put(me, raft)
  refused("a pole", me:start("pole"))
  me:give("wooden_spear")
  assert(me:start("pole"))
  hold("forward", 4 * SECOND)
  local water = game.land(raft)
  assert(apart({ x = raft.vx, z = raft.vz }, { x = water.current_x, z = water.current_z }) > 0.8)
end)

case("a pole is no use in a deep lake", "flat", function()
  aboard(150)
  me:give("wooden_spear")
  refused("too deep", me:start("pole"))
end)

case("a raft drifts downstream unless it is moored", "summer", function()
  local start = find_river()
  local raft = game.spawn("structure.raft", start)
  put(me, raft)
  game.wait(40 * SECOND)
  assert(apart(raft, start) > 10 and game.land(raft).water < game.land(start).water)
  finish("moor")
  game.wait(2)
  local moored = at(raft)
  game.wait(MINUTE)
  assert(apart(raft, moored) == 0)
  finish("cast_off")
  game.wait(20 * SECOND)
  assert(apart(raft, moored) > 1)
end)

case("a raft stops at the bank, and is hauled ashore with its load", "flat", function()
  local raft = aboard(130)
  local stone = game.spawn("item.stone", at(raft, 1, 1, 1))
  refused("too far from the bank", me:start("beach"))
  assert(me:start("paddle"))
  hold("back", 2 * MINUTE)
  near(raft.x, 102.6, 0.1)
  finish("beach")
  assert(raft.x < 98 and stone.craft == raft)
  near(stone.y, 0.34, 0.001)
end)

case("riders keep their places for 10,000 turns of any steering", "flat 1 2 3 4", function()
  local raft = aboard(900)
  local riders = { me }
  for _, kind in ipairs({ "item.stone", "item.wood", "species.human", "species.red_deer" }) do
    riders[#riders + 1] = game.spawn(kind, at(raft, math.random() * 3 - 1.5, math.random(), 0.2))
  end
  riders[#riders].health = 0
  assert(me:start("paddle"))
  game.wait(SECOND)
  local places, start = {}, at(raft)
  for i, rider in ipairs(riders) do
    places[i] = on_deck(raft, rider)
  end
  for _ = 1, 100 do
    game.hold("forward")
    hold(({ "left", "right", "sprint", "back" })[math.random(4)], 100)
    for i, rider in ipairs(riders) do
      near(apart(on_deck(raft, rider), places[i]), 0, 1e-6)
      near(rider.y, 0.18, 1e-9)
    end
  end
  assert(apart(raft, start) > 5)
end)

case("one walks, jumps, works and puts things down while it turns", "flat", function()
  local raft = aboard(300)
  local function under_way()
    assert(me:start("paddle"))
    game.hold("forward")
    hold("left", 10 * SECOND)
    game.release("forward")
    me:stop()
    return on_deck(raft, me)
  end
  local place = under_way()
  game.press("jump")
  game.wait(5)
  assert(not me.on_ground)
  await("landed", me)
  near(apart(on_deck(raft, me), place), 0, 1e-6)

  place = under_way()
  hold("forward", 10)
  near(apart(on_deck(raft, me), place), 1.4 * 10 / SECOND, 0.01)

  me:give("stone", 3)
  under_way()
  local stone = me:drop("stone")
  await("landed", stone)
  place = on_deck(raft, stone)
  finish("make_stone_knife")
  assert(me.craft == raft and me:count("stone_knife") == 1)
  near(apart(on_deck(raft, stone), place), 0, 1e-6)
end)

case("an animal stays aboard in deep water", "flat", function()
  local raft = aboard(300)
  local deer = game.spawn("species.red_deer", at(raft, 1.5, 0, 0.2))
  assert(me:start("paddle"))
  hold("forward", 10 * MINUTE)
  assert(deer.craft == raft and raft.x > 800)
end)

case("too great a load swamps it, and spills everything", "flat", function()
  local raft = aboard(150)
  local stone = game.spawn("item.stone", at(raft, 1, 1, 0.2))
  local swamped = record("swamped", raft)
  for _ = 1, 4 do
    game.spawn("species.red_deer", at(raft, -1, 0, 0.2))
  end
  game.wait(SECOND)
  assert(#swamped == 0)
  game.spawn("species.red_deer", at(raft, -1, 0, 0.2))
  game.wait(10 * SECOND)
  assert(#swamped == 1 and raft.health < 100 and me.y < -1 and stone.y == -30)
  game.wait(20 * SECOND)
  me:give("log", 20)
  refused("won't bear", me:start("board", raft))
end)

case("what was aboard a wreck ends up in the water", "flat", function()
  local raft = aboard(110)
  local stone = game.spawn("item.stone", at(raft, 1, 1, 0.2))
  local wood = game.spawn("item.wood", at(raft, -1, 1, 0.2))
  raft.vx = -20
  await("wrecked", raft, MINUTE)
  game.wait(10 * SECOND)
  assert(not raft.kind and me.y < -1 and stone.y < -1 and count_near(me, 6, "item.log") == 1)
  near(wood.y, 0, 0.05)
end)

case("what was on a raft that is taken apart ashore lies on the bank", "flat", function()
  local raft = raft_at(3)
  local stone = game.spawn("item.stone", at(raft, 1, 1, 1))
  game.wait(SECOND)
  assert(stone.y > 0.3)
  finish("take_apart", raft)
  game.wait(SECOND)
  assert(stone.y == 0 and stone.on_ground)
  assert(lot_of(nearest("item.log"), "log").count == 6)
end)

case("nothing is launched onto ice", "winter", function()
  local bank = find(120, function(point) return game.land(point).to_water_m // 4 == 1 end)
  refused("frozen", me:start("launch", game.spawn("structure.raft", bank)))
end)

case("a tame cub boards its master's raft, and is carried", "flat", function()
  put(me, { x = 97, z = 0 })
  local cub = herd("wolf", { x = 95, z = 0 }, 1, 1)[1]
  me:give("raw_meat")
  finish("feed_animal", cub)
  local raft = aboard(102)
  wait_until(function() return cub.craft == raft end, MINUTE)
  game.wait(10 * MINUTE)
  assert(cub.craft == raft and apart(cub, me) < 4)
end)

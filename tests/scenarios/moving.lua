-- Lets time pass for a band that wants for nothing, until its journey ends.
local function arrive()
  local ends = record("journey_ended")
  thrive(10 * DAY, function() return #ends > 0 end)
  assert(not ends[1].why, ends[1].why)
  return ends[1].turn
end

local function move(place)
  game.interrupt_on("danger", false)
  assert(game.travel(place))
  return arrive()
end

case("a band packs its food, and leaves what isn't worth its weight", "flat_four", function()
  local camp, moves = game.camp(), record("camp_moved")
  heap("pemmican", 30)
  heap("stone", 10)
  move(at(camp, -3000))
  assert(holdings("pemmican") >= 28)
  assert(holdings("stone") == 0 and count_near(camp, 20, "item.stone") == 1)
  assert(#moves == 1 and apart(game.camp(), at(camp, -3000)) < 1)
  near(moves[1].amount, 3000, 100)
end)

case("food that can't be hauled is cached", "flat_pair", function()
  local cache = game.spawn("structure.cache", at(me, -6))
  for _ = 1, 8 do
    heap("dried_meat", 60)
  end
  move(at(me, -2000))
  local taken = holdings("dried_meat")
  assert(taken > 50 and taken < 480, taken)
  assert(lot_of(cache, "dried_meat"))
end)

case("a tent is struck and goes with the band", "flat_four", function()
  local camp = game.camp()
  game.spawn("structure.hide_tent", at(camp, -8))
  move(at(camp, -2000))
  assert(count_near(camp, 30, "structure.hide_tent") == 0)
  assert(holdings("tent_cover") > 0)
end)

local function days_to_go(distance_m)
  local camp, start = game.camp(), game.turn()
  return (move(at(camp, -distance_m)) - start) / DAY
end

case("a band with a small child goes more slowly", "flat_four", function()
  local grown = days_to_go(45000)
  others().age = 5
  thrive(DAY)
  local slowed = days_to_go(45000)
  assert(slowed > 1.3 * grown)
  assert(apart(others(), me) < 100)
end)

case("a move that is broken off camps where it has got to", "flat_pair", function()
  local camp = game.camp()
  assert(game.travel(at(camp, -9000)))
  game.wait(HOUR)
  game.autopilot(false)
  assert(apart(game.camp(), camp) > 1000 and apart(game.camp(), me) < 1000)
end)

case("far from water, a thirsty party doesn't wait for a straggler", "flat_four", function()
  local straggler, thirsty = others()
  local function headway(water)
    local from = at(me)
    for _ = 1, 30 do
      put(straggler, at(me, 1000))
      thirsty.water = water
      game.wait(MINUTE)
    end
    return apart(me, from)
  end
  game.interrupt_on("danger", false)
  local start = at(me)
  assert(game.travel(at(me, -20000)))
  wait_until(function() return apart(me, start) > 1500 end, DAY)
  assert(headway(100) < 1000)
  assert(headway(35) > 1500)
end)

case("a visit takes only its party, and leaves the camp standing", "flat_four", function()
  local camp, moves = game.camp(), record("camp_moved")
  local companion, stays = others()
  local tent = game.spawn("structure.hide_tent", at(camp, -8, 8))
  heap("pemmican", 30)
  assert(game.visit(at(camp, -3000), companion))
  arrive()
  assert(apart(me, at(camp, -3000)) < 25 and apart(stays, camp) < 1500)
  assert(apart(game.camp(), camp) < 50 and #moves == 0)
  assert(game.stock("pemmican") > 20 and game.near(tent, 1)[1] == tent)
end)

case("a companion keeps with you on a visit", "flat_four", function()
  local companion = others()
  assert(game.visit(at(me, -6000), companion))
  game.wait(HOUR)
  assert(apart(me, game.camp()) > 2000 and apart(companion, me) < 400)
end)

case("a visit is refused with a stranger, a double or a journey on", "flat_pair", function()
  local friend, place = others(), at(me, -3000)
  local deer = game.spawn("species.red_deer", at(me, -200))
  assert(not game.visit(place, deer) and not game.visit(place, friend, friend))
  assert(game.travel(place) and not game.visit(place))
end)

case("a fire lit on a visit doesn't move the camp", "flat_pair", function()
  local camp = game.camp()
  assert(game.visit(at(camp, -3000)))
  arrive()
  give({ wood = 4, tinder = 4, hand_drill = 1 })
  me:skill("firemaking", 100)
  assert(game.queue({ action = "make_fire" }))
  thrive(DAY, function() return nearest("structure.campfire", 30) end)
  assert(apart(game.camp(), camp) < 50)
end)

case("an old camp weathers, and is gone back to for its cache", "spring 2", function()
  local camp = game.camp()
  local shelter = game.spawn("structure.lean_to", at(camp, 6, 6))
  assert(game.queue({ action = "build_cache" }))
  thrive(2 * DAY, function() return #game.tasks() == 0 end)
  local cache = nearest("structure.cache", 100)
  put(me, at(cache, 2))
  me:give("pemmican", 100)
  assert(me:put("pemmican", 100, cache))
  camp_at(find_ground("nut_grove").camp)
  thrive(3 * DAY)
  assert(shelter.soundness < 1)
  if game.choice() then
    choose("carry_on")
  end
  assert(game.convene())
  choose("go_back")
  arrive()
  assert(apart(game.camp(), camp) < 30 and game.stock("pemmican") > 50)
end)

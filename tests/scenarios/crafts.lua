local GRADES = { crude = 0, fair = 1, fine = 2, masterly = 3 }

-- Over some tries, each with new materials and at the same skill.
local function mean_grade(action, inputs, item, knapping)
  local sum = 0
  for _ = 1, 8 do
    refresh()
    me:skill("knapping", knapping)
    give(inputs)
    finish(action)
    sum = sum + GRADES[lot_of(me, item).grade]
    me:drop(item)
  end
  return sum / 8
end

local function build(structure, east, south)
  return game.spawn("structure." .. structure, at(me, east, south))
end

local function stow(store, item, count)
  put(me, at(store, 1.5))
  me:give(item, count)
  assert(me:put(item, count, store))
end

local function carve_spear()
  refresh()
  me:give("wood")
  return timed("make_wooden_spear")
end

-- Skill

case("a botch may waste the material, leaves scraps, and still teaches", "flat", function()
  local botches, wasted, spared = record("botched", me), 0, 0
  me:give("hammerstone")
  for _ = 1, 25 do
    refresh()
    me:skill("knapping", 0)
    me:give("flint")
    local known, flint, flakes = #botches, me:count("flint"), me:count("flake")
    local cores = me:count("flint_core")
    finish("prepare_core")
    if #botches > known then
      local lost = flint - me:count("flint")
      assert(me:count("flint_core") == cores and me:count("flake") == flakes + 2 * lost)
      assert(me:skill("knapping") > 0)
      wasted, spared = wasted + lost, spared + 1 - lost
    end
  end
  assert(wasted > 0 and spared > 0 and me:count("flint_core") > 0)
end)

case("a master hardly ever botches", "flat", function()
  local botches = record("botched", me)
  me:skill("knapping", 90)
  give({ hammerstone = 1, flint = 25 })
  for _ = 1, 25 do
    finish("prepare_core")
  end
  assert(#botches <= 1)
end)

case("practice raises a skill, and says so", "flat", function()
  local lessons = record("learned", me)
  me:skill("knapping", 24.9)
  me:give("stone", 2)
  finish("make_stone_knife")
  assert(lessons[1].skill == "knapping" and lessons[1].amount == me:skill("knapping"))
  assert(me:skill("knapping") > 25 and me:skill("sewing") == 20)
end)

case("skill speeds the work", "flat", function()
  me:give("stone", 4)
  near(timed("make_stone_knife"), 20 * MINUTE, SECOND)
  me:skill("knapping", 95)
  near(timed("make_stone_knife"), 20 * MINUTE / 1.5, SECOND)
end)

case("skill raises the grade", "flat", function()
  assert(mean_grade("make_hand_axe", { stone = 3 }, "hand_axe", 0) < 0.5)
  assert(mean_grade("make_hand_axe", { stone = 3 }, "hand_axe", 100) > 2.5)
end)

case("so does a finer material", "flat", function()
  -- Each at 10 above its difficulty.
  local plain = mean_grade("make_stone_knife", { stone = 2 }, "stone_knife", 26)
  local fine = mean_grade("make_flint_knife", { stone = 1, flint = 1 }, "flint_knife", 36)
  assert(fine > plain + 0.2)
end)

-- Tools

case("a tool of a better grade works faster and wears more slowly", "flat", function()
  local function try_knife(knapping)
    strip()
    me:skill("knapping", knapping)
    me:skill("spear_making", 20)
    me:give("stone", 2)
    finish("make_stone_knife")
    return carve_spear(), lot_of(me, "stone_knife").wear
  end
  local slow, worn = try_knife(0)
  local quick, kept = try_knife(100)
  assert(quick < 0.9 * slow and kept < worn / 2)
end)

case("a tool wears out, one of a stack at a time", "flat", function()
  local losses = record("wore_out", me)
  me:give("flake", 2)
  carve_spear()
  near(lot_of(me, "flake").wear, 2 / 3, 0.01)
  carve_spear()
  assert(losses[1].item == "flake" and me:count("flake") == 1 and lot_of(me, "flake").wear == 0)
end)

case("a worn edge can be mended, though not to as good as new", "flat", function()
  give({ stone_knife = 1, hammerstone = 1 })
  refused("no need of mending", me:start("retouch_edge", "stone_knife"))
  for _ = 1, 9 do
    carve_spear()
  end
  local worn = lot_of(me, "stone_knife").wear
  finish("retouch_edge", "stone_knife")
  near(lot_of(me, "stone_knife").wear, worn / 5, 0.001)
end)

case("clothes wear only while they are worn", "flat", function()
  give({ bark_shoes = 1, grass_skirt = 1 })
  assert(me:take_off("grass_skirt"))
  live(5 * DAY)
  near(lot_of(me, "bark_shoes").wear, 0.2, 0.01)
  assert(lot_of(me, "grass_skirt").wear == 0)
end)

case("work that is stopped keeps its progress and its material", "flat", function()
  give({ stone = 3, wood = 1 })
  assert(me:start("make_hand_axe"))
  game.wait(20 * MINUTE)
  me:stop()
  assert(me:count("stone") == 3)
  finish("shred_tinder")
  near(timed("make_hand_axe"), 10 * MINUTE, SECOND)
  assert(me:count("stone") == 0 and me:count("hand_axe") == 1)
  me:give("stone", 3)
  assert(timed("make_hand_axe") > 29 * MINUTE)
end)

-- The camp

case("a fire needs a drill and tinder, and burns as long as it is fed", "flat", function()
  me:give("wood", 4)
  refused("drill", me:start("make_fire"))
  me:give("hand_drill")
  refused("Tinder", me:start("make_fire"))
  me:give("tinder")
  finish("make_fire")
  finish("feed_fire")
  game.wait(5 * HOUR + 50 * MINUTE)
  assert(me.feels_c == 28)
  game.wait(20 * MINUTE)
  assert(me.feels_c == 26)
end)

case("a lean-to goes up in stages, and shelters only when it is thatched", "flat", function()
  give({ pole = 5, cord = 2, boughs = 12 })
  refused("within reach", me:start("thatch_lean_to"))
  finish("raise_lean_to")
  local frame = nearest("structure.lean_to_frame")
  local site, bare = at(frame), me.feels_c
  finish("thatch_lean_to", frame)
  game.wait(5 * MINUTE)
  assert(me.feels_c == bare)
  finish("walk_there", site)
  game.wait(5 * MINUTE)
  assert(not nearest("structure.lean_to_frame") and apart(nearest("structure.lean_to"), site) == 0)
  near(me.feels_c, bare + 3, 0.01)
end)

case("nothing is built on top of something else", "flat", function()
  me:give("wood", 18)
  finish("make_windbreak")
  refused("no room", me:start("make_windbreak"))
  game.look(180)
  game.wait(1)
  finish("make_windbreak")
end)

case("a building weathers until it is repaired, and at last falls", "flat", function()
  local function clo_in_bed()
    assert(me:start("rest"))
    game.wait(5 * MINUTE)
    return me.clo
  end
  local kept, left = build("bough_bed", 2), build("bough_bed", 20)
  me:give("boughs", 3)
  refused("no need of mending", me:start("patch_with_boughs", kept))
  live(36 * DAY)
  near(kept.soundness, 0.2, 0.01)
  assert(clo_in_bed() < 0.7)
  finish("patch_with_boughs", kept)
  near(clo_in_bed(), 1, 0.01)
  live(10 * DAY)
  assert(kept.soundness > 0.75 and not left.kind)
end)

case("meat dries on a rack with nobody by, and then keeps", "flat", function()
  local rack, batches = build("drying_rack", 2), record("batch_ready")
  give({ raw_meat = 4, stone_knife = 1 })
  finish("dry_meat", rack)
  assert(me:count("raw_meat") == 0 and me:count("dried_meat") == 0)
  me.x = -5000
  live(59 * HOUR)
  assert(#batches == 0 and #rack:lots() == 0)
  live(2 * HOUR)
  assert(batches[1].subject == rack and batches[1].item == "dried_meat")
  live(5 * DAY)
  put(me, at(rack, 2))
  assert(me:take("dried_meat", 4, rack) and me:count("dried_meat") == 4)
end)

case("a rack takes four batches at a time", "flat", function()
  local rack = build("drying_rack", 2)
  me:give("berries", 30)
  for _ = 1, 4 do
    finish("dry_berries", rack)
  end
  refused("It is full", me:start("dry_berries", rack))
end)

case("a store holds only so much, and only within reach", "flat", function()
  local cache = build("cache", 2)
  me:give("wood", 60)
  assert(me:put("wood", 60, cache))
  assert(lot_of(cache, "wood").count == 53 and me:count("wood") == 7)
  refused("no room in it", me:put("wood", 1, cache))
  assert(me:take("wood", 10, cache) and me:count("wood") == 17)
  me.x = -10
  refused("out of reach", me:take("wood", 1, cache))
end)

case("a store that is taken down spills what it held", "flat", function()
  local cache = build("cache", 2)
  stow(cache, "flint", 5)
  finish("take_down", cache)
  game.wait(SECOND)
  assert(lot_of(nearest("item.flint"), "flint").count == 5)
end)

-- Spoiling

case("meat spoils in a pack, a store or a pile", "flat", function()
  local losses, cache = record("spoiled"), build("cache", 2)
  stow(cache, "raw_meat", 1)
  me:give("raw_meat", 2)
  me:drop("raw_meat")
  live(14 * HOUR)
  assert(#losses == 0)
  live(2 * HOUR)
  assert(#losses == 3 and #me:lots() == 0 and #cache:lots() == 0 and not nearest("item.raw_meat"))
end)

case("food spoils by the weather where it lies, be you by it or 100 km off", "summer", function()
  local cache = build("cache", 2)
  stow(cache, "fat", 1)
  -- The rule, from the temperatures that the script reads there.
  local function watch(hours)
    local RATES, decay = { 0.4, 1, 2.5, 6.25, 15.6 }, lot_of(cache, "fat").decay
    for _ = 1, hours do
      live(HOUR - game.turn() % HOUR)
      local tens = game.weather(cache).temperature_c / 10
      local low, high = RATES[tens // 1 + 1], RATES[tens // 1 + 2]
      decay = decay + (low + (high - low) * (tens % 1)) / (24 * 25)
    end
    near(lot_of(cache, "fat").decay, decay, 1e-9)
  end
  watch(48)
  put(me, (find(150000, function(point)
    return apart(point, cache) > 100000 and game.land(point).to_water_m > 50
  end)))
  watch(48)
  assert(lot_of(cache, "fat").decay > 0.1)
end)

case("what is dropped or spilled outside the camp is overgrown in some years", "flat", function()
  local function dropped(place)
    put(me, place)
    heap("pole", 3)
    return nearest("item.pole")
  end
  local camp = at(game.camp())
  local in_camp, outside = dropped(camp), dropped(at(camp, -300))
  put(me, at(camp, -400))
  me:give("stone", 3)
  assert(me:put("stone", 3, game.spawn("structure.meat_platform", at(me, 2))))
  local placed = game.spawn("item.pole", at(camp, -200))
  me.health = 0
  game.wait(4 * 365 * DAY)
  local spilled = game.near(at(camp, -400), 10, "item.stone")[1]
  assert(outside.kind and spilled)
  game.wait(3 * 365 * DAY)
  assert(in_camp.kind and placed.kind and not outside.kind and not spilled.kind)
end)

case("frozen food keeps", "winter", function()
  local cache = build("cache", 2)
  stow(cache, "raw_meat", 1)
  live(6 * DAY)
  assert(lot_of(cache, "raw_meat").decay < 0.05)
end)

case("in summer a buried store is cooler than one above ground", "summer", function()
  local cache, pit = build("cache", 2), build("storage_pit", -2)
  stow(cache, "fat", 1)
  stow(pit, "fat", 1)
  live(3 * DAY)
  assert(lot_of(pit, "fat").decay < lot_of(cache, "fat").decay / 2)
end)

-- Painting

case("a painting needs a cave wall, and stays there", "summer", function()
  give({ red_paint = 1, torch = 1 })
  refused("Stand in a cave", me:start("paint_dots"))
  local cave = game.cave(me)
  put(me, cave.hall)
  game.wait(MINUTE)
  kill_animals(cave.den, 30)
  finish("light_torch")
  game.look(math.deg(math.atan(cave.mouth.z - me.z, cave.mouth.x - me.x)) + 90)
  game.wait(1)
  refused("Face the wall", me:start("paint_dots"))
  hold("forward", 8 * SECOND)
  finish("paint_dots")
  local painting = nearest("structure.dots_painting")
  local wall = at(painting)
  put(me, at(me, 30000))
  live(5 * DAY)
  assert(painting.soundness == 1 and apart(painting, wall) == 0)
end)

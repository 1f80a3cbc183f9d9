-- An animal that stands, side on, while it is surprised.
local function target(species, metres)
  local animal = game.spawn("species." .. species, { x = -metres, z = 0 })
  animal:surprise()
  game.look(180)
  return animal
end

local function let_fly(weapon, ammunition, pitch_deg)
  me:give(weapon)
  if ammunition then
    me:give(ammunition)
  end
  assert(me:wield(weapon))
  me.aim = 100
  game.look(180, pitch_deg)
  game.press("throw")
end

local function clear_away(animal)
  animal.x = -5000
  if animal.alive then
    animal.health = 0
  end
  game.wait(3 * SECOND)
end

case("each hand weapon hits harder than the last", "flat", function()
  local last = 0
  for _, weapon in ipairs({ "", "stone_knife", "club", "stone_axe", "thrusting_spear" }) do
    local deer = target("giant_deer", 1.5)
    if weapon ~= "" then
      me:give(weapon)
      assert(me:wield(weapon))
    end
    game.press("attack")
    local lost = await("hurt", deer, 2 * SECOND).amount
    assert(lost > last, weapon)
    last = lost
    clear_away(deer)
  end
end)

case("a target that steps out of reach before turn 15 is missed", "flat", function()
  for turn, hit in pairs({ [14] = false, [15] = true }) do
    local deer, blows = target("red_deer", 1.2), record("attack_resolved", me)
    game.press("attack")
    game.wait(turn)
    deer.x = -3
    game.wait(2)
    assert(blows[1].hit == hit)
    clear_away(deer)
  end
end)

case("each missile weapon hits, at its own range", "flat", function()
  for _, shot in ipairs({
    { "stone", nil, 10, 5 }, { "throwing_stick", nil, 12, 4 }, { "wooden_spear", nil, 12, 5 },
    { "javelin", nil, 15, 6 }, { "spear_thrower", "dart", 22, 7 },
    { "sling", "sling_stone", 25, 3.5 }, { "bow", "arrow", 40, 5 },
  }) do
    local deer = target("giant_deer", shot[3])
    let_fly(shot[1], shot[2], shot[4])
    assert(await("hurt", deer, 3 * SECOND).other == me, shot[1])
    assert(me:count(shot[2] or shot[1]) == 0 and (not shot[2] or me:count(shot[1]) == 1))
    clear_away(deer)
  end
end)

case("a bow with no arrows does nothing", "flat", function()
  local attacks = record("attack_started")
  let_fly("bow", nil, 0)
  game.wait(SECOND)
  assert(#attacks == 0)
  refused("Needs", me:wield("sling"))
end)

case("no arrow passes through a hare, wherever its turn ends", "flat", function()
  for step = 0, 29 do
    local hare = target("hare", 10 + step / 10)
    local arrow = game.spawn("item.arrow", { x = -9, y = 0.3, z = 0 })
    arrow.vx = -45
    game.wait(3)
    assert(not hare.alive)
    clear_away(hare)
  end
end)

case("no arrow passes through a tree", "summer", function()
  local tree = find_feature("spruce")
  for step = 0, 9 do
    local arrow = game.spawn("item.arrow", at(tree, -2 - step / 3, 0, 3))
    arrow.vx = 45
    game.wait(2 * SECOND)
    assert(arrow.x < tree.x)
  end
end)

case("skill narrows the scatter, and grows with use", "flat", function()
  local function spread(skill)
    local widest = 0
    me:give("stone", 30)
    game.look(180, 10)
    for _ = 1, 30 do
      me.aim = skill
      game.press("throw")
      widest = math.max(widest, math.abs(await("landed").subject.z))
      game.wait(SECOND)
    end
    return widest
  end
  assert(spread(100) < spread(0) / 3 and me.aim > 0)
end)

case("arrows stick, and most can be picked up; some break", "flat", function()
  local broken = record("missile_broke")
  for _ = 1, 40 do
    local deer = target("roe_deer", 5)
    game.spawn("item.arrow", { x = -3, y = 0.5, z = 0 }).vx = -45
    game.wait(SECOND)
    assert(not deer.alive)
    deer.z = 900
  end
  for _, thing in ipairs(game.near(me, 10)) do
    if thing.kind == "item.arrow" then
      finish("pick_up", thing)
    end
  end
  assert(#broken > 2 and me:count("arrow") == 40 - #broken)
end)

case("harm follows energy, edge, place and hide", "flat", function()
  local function harm(species, item, speed, height)
    local animal = target(species, 500)
    game.spawn("item." .. item, { x = -497, y = height, z = 0 }).vx = -speed
    local wound = await("hurt", animal, SECOND)
    clear_away(animal)
    return wound.amount / (wound.place == "chest" and 1.4 or 1), wound.place
  end
  local spear = harm("giant_deer", "wooden_spear", 20, 1.3)
  assert(harm("giant_deer", "wooden_spear", 14, 1.3) < spear / 2)
  assert(harm("giant_deer", "stone", 23, 1.3) < spear / 2)
  assert(harm("mammoth", "wooden_spear", 20, 1.6) < 0.8 * spear)
  local low, place = harm("giant_deer", "wooden_spear", 20, 0.5)
  assert(place == "leg")
  near(low, spear / 2, 1)
end)

case("a wounded deer slows, leaves blood, and dies further on", "flat", function()
  local deer = herd("red_deer", { x = -15, z = 0 })[1]
  await_mood(deer, "fleeing")
  game.wait(SECOND)
  local dart = game.spawn("item.dart", at(deer, 1, 0, 0.8))
  dart.vx = -27
  await("hurt", deer, SECOND)
  game.wait(8 * SECOND)
  assert(deer.alive and deer.bleeding and math.abs(deer.vx) < 9)
  assert(game.sign(deer):find("Blood"))
  assert(await("died", deer, 20 * MINUTE).other == me)
  assert(deer.x < -60)
end)

case("blocking takes most of a bite from the front, and none from behind", "flat", function()
  me:give("club")
  game.hold("block")
  for yaw, lost in pairs({ [180] = 2, [0] = 8 }) do
    game.look(yaw)
    local wolf = game.spawn("species.wolf", { x = -1.5, z = 0 })
    near(await("hurt", me, 5 * SECOND).amount, lost, 0.001)
    clear_away(wolf)
  end
end)

case("a dodge in time makes a blow miss", "flat", function()
  local rhino = herd("woolly_rhino", { x = -8, z = 0 })[1]
  approach(rhino, function() return rhino.mood == "charging" end)
  await("attack_started", rhino)
  game.wait(10)
  game.press("dodge")
  assert(not await("attack_resolved", rhino).hit)
end)

case("a net, bolas and a harpoon each entangle, and come back", "flat", function()
  for weapon, pitch_deg in pairs({ net = 5, bolas = -5, harpoon = -5 }) do
    local deer = target(weapon == "harpoon" and "giant_deer" or "reindeer", 5)
    let_fly(weapon, nil, pitch_deg)
    await("entangled", deer, 2 * SECOND)
    local held = at(deer)
    local freed = await("broke_free", deer, HOUR)
    assert(apart(deer, held) == 0 and freed.turn % SECOND == 0)
    assert(count_near(held, 2, "item." .. weapon) == 1)
    clear_away(deer)
  end
end)

case("a spear that stood in an animal comes back as it was made", "flat", function()
  me:skill("spear_making", 100)
  give({ stone_knife = 1, wood = 2 })
  finish("make_wooden_spear")
  local grade, deer = lot_of(me, "wooden_spear").grade, target("giant_deer", 5)
  assert(grade ~= "fair" and me:wield("wooden_spear"))
  me.aim = 100
  game.press("throw")
  await("hurt", deer, 2 * SECOND)
  assert(not nearest("item.wooden_spear"))
  deer.health = 0
  game.wait(3 * SECOND)
  assert(lot_of(nearest("item.wooden_spear"), "wooden_spear").grade == grade)
end)

case("the heavier the animal, the sooner it breaks free", "flat", function()
  local function held_s(species)
    local total = 0
    for _ = 1, 15 do
      local animal = target(species, 800)
      game.spawn("item.net", { x = -797, y = 0.8, z = 0 }).vx = -10
      total = total - await("entangled", animal).turn + await("broke_free", animal).turn
      clear_away(animal)
    end
    return total / 15 / SECOND
  end
  assert(held_s("steppe_bison") < 5 and held_s("roe_deer") > 25)
end)

case("a fish is speared from the bank", "flat", function()
  local fish = herd("pike", { x = 102, y = 0, z = 0 })[1]
  fish:surprise()
  me.x, me.aim = 99, 100
  me:give("wooden_spear")
  me:give("stone_knife")
  game.look(0, -32)
  game.press("throw")
  await("died", fish, 2 * SECOND)
  game.wait(SECOND)
  finish("gut_fish", fish)
  assert(me:count("raw_fish") == 5)
end)

case("a carcass gives each part by its mass, and rots", "flat", function()
  me:give("stone_knife")
  local deer, roe = target("red_deer", 2), target("roe_deer", 1)
  deer.health, roe.health = 0, 0
  for _, action in ipairs({ "butcher", "cut_hide", "cut_bone", "cut_antler" }) do
    while me:start(action, deer) do
      await("action_finished", me)
    end
  end
  local parts = { raw_meat = 70, fat = 16, hide = 3, sinew = 5, bone = 10, antler = 3 }
  for item, count in pairs(parts) do
    assert(me:count(item) == count, item)
  end
  game.wait(2 * DAY)
  assert(roe.kind)
  game.wait(DAY + HOUR)
  assert(not roe.kind)
end)

local function teach(person, ...)
  for _, craft in ipairs({ ... }) do
    assert(person:learn_craft(craft))
  end
end

case("founders know the basics of their land, and no more", "novices", function()
  assert(game.craft("fur_clothes").known and not game.craft("shore_food").known)
  assert(not game.craft("bows").known and not game.craft("bows").findable)
  me:give("wood")
  assert(not me:start("make_torch") and not game.plan({ item = "torch" }))
  teach(me, "torches")
  assert(game.plan({ item = "torch" }) and me:start("make_torch"))
end)

case("without discovery every craft is known, and none is found", "summer", function()
  local finds = record("discovered")
  for _, craft in ipairs(game.ids("craft")) do
    assert(me:knows_craft(craft), craft)
  end
  me:give("eggs")
  live(DAY)
  assert(#finds == 0)
end)

case("a craft is found by handling its material, day after day", "novice", function()
  local finds = record("discovered", me)
  live(2 * DAY)
  assert(game.craft("flint").findable and game.craft("flint").days == 0)
  me:give("flint")
  live(12 * HOUR)
  assert(game.craft("flint").days <= 2 and game.craft("flint").days >= 1)
  thrive(60 * DAY, function() return count_with(finds, "craft", "flint") > 0 end)
  assert(me:knows_craft("flint") and annal("discovered") and game.craft("flint").days == 0)
end)

case("a craft waits for those that it comes after", "novice", function()
  me:give("obsidian")
  live(DAY)
  assert(not game.craft("obsidian").findable and game.craft("obsidian").days == 0)
  teach(me, "blades")
  live(DAY)
  assert(game.craft("obsidian").days > 0 or game.craft("obsidian").known)
end)

case("a craft waits for skill", "novice", function()
  me:skill("trapping", 1)
  live(DAY)
  assert(game.craft("deadfalls").days == 0)
  me:skill("trapping", 100)
  live(DAY)
  assert(game.craft("deadfalls").days > 0)
end)

case("want sets a person thinking", "novice", function()
  live(DAY)
  assert(game.craft("famine_food").days == 0)
  me.food = 10
  game.wait(4 * HOUR)
  assert(game.craft("famine_food").days > 0)
end)

case("a craft is found by watching an animal", "novice", function()
  teach(me, "points")
  live(DAY)
  assert(game.craft("great_pits").days == 0)
  local mammoth = game.spawn("species.mammoth", at(me, 90))
  for _ = 1, 4 * 60 do
    put(me, at(mammoth, -45))
    live(MINUTE)
  end
  assert(game.craft("great_pits").days > 0)
end)

case("a lesson in person passes a craft on", "novices", function()
  local pupil, lessons = others(), record("craft_learned")
  teach(me, "pottery")
  assert(not pupil:knows_craft("pottery") and pupil:order("stay"))
  put(pupil, at(me, 1))
  finish("teach", pupil)
  assert(pupil:knows_craft("pottery") and lessons[1].subject == pupil)
end)

case("a craft is picked up by watching it done", "novices", function()
  local watcher = others()
  teach(me, "torches")
  game.interrupt_on("danger", false)
  assert(watcher:order("stay"))
  for _ = 1, 300 do
    if not watcher:knows_craft("torches") then
      thrive(1)
      put(watcher, at(me, 2))
      me:give("wood")
      finish("make_torch")
      me:lose("torch", 2)
    end
  end
  assert(watcher:knows_craft("torches"))
end)

case("a craft dies with the last who knew it, and can be found again", "novices", function()
  local first, second = others()
  local losses = record("craft_lost")
  teach(first, "flint")
  teach(second, "flint")
  first.health = 0
  assert(#losses == 0 and game.craft("flint").known)
  second.health = 0
  assert(#losses == 1 and losses[1].craft == "flint" and annal("lore_lost"):find(second.name))
  assert(not game.craft("flint").known and game.craft("flint").findable)
end)

case("a band that takes up a craft makes its gear", "novices", function()
  local friend = others()
  assert(not game.take_up("baskets"))
  teach(friend, "withies", "baskets")
  thrive(2 * DAY)
  assert(friend:count("basket") == 0 and game.take_up("baskets"))
  thrive(10 * DAY, function() return friend:count("basket") > 0 end)
end)

case("a small thing is taken up unasked, unless the player has ended it", "novices", function()
  teach(me, "flint", "hearths")
  assert(game.take_up("hearths", false))
  thrive(3 * DAY)
  assert(game.craft("flint").taken_up and not game.craft("hearths").taken_up)
end)

case("a great thing is put to the council", "novices", function()
  teach(me, "tents")
  thrive(30 * DAY, function()
    local choice = game.choice()
    return choice and choice.matter == "craft"
  end)
  assert(not game.craft("tents").taken_up)
  choose("take_up")
  assert(game.craft("tents").taken_up)
end)

case("strangers teach a craft that the band is ready for", "novice", function()
  local finds = record("discovered", me)
  assert(game.spawn_band(at(me, -5000), 10, 60, true))
  local guest
  for _, band in ipairs(game.bands()) do
    guest = band.people[1] or guest
  end
  put(guest, at(me, 2))
  assert(me:say(guest, "ask_teaching"))
  assert(#finds == 1 and me:knows_craft(finds[1].craft))
end)

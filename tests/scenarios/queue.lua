-- The plan's steps as words, such as "take stone, act make_stone_knife"; and its time.
local function outline(task)
  local words, turns = {}, 0
  for _, step in ipairs(assert(game.plan(task))) do
    words[#words + 1] = step.kind .. " " .. (step.item or step.action)
    turns = turns + step.turns
  end
  return table.concat(words, ", "), turns
end

local function expect(words, task)
  local planned = outline(task)
  if planned ~= words then
    error("the plan is: " .. planned, 2)
  end
end

local function is_running()
  return (select(2, game.tasks()))
end

local function run_out(limit)
  wait_until(function() return not is_running() end, limit or DAY, SECOND)
end

-- Queues a task and sees it done. Gives the turns that it took.
local function carry_out(task, limit)
  local start, ends = game.turn(), record("tasks_ended")
  assert(game.queue(task))
  run_out(limit)
  assert(#game.tasks() == 0, ends[1].why or "it was interrupted")
  return game.turn() - start
end

case("a plan gathers, makes the tool, then the thing, in about its time", "summer 1 2", function()
  local task = { item = "wooden_spear" }
  expect("act gather_stone, act make_stone_knife, act gather_wood, act make_wooden_spear", task)
  local _, planned = outline(task)
  near(carry_out(task) / planned, 1, 0.2)
  assert(me:count("wooden_spear") == 1 and me:count("stone_knife") == 1)
end)

case("work that is queued until there are enough collects its batch", "flat", function()
  local batches = record("batch_ready")
  game.spawn("structure.hide_frame", at(me, 3))
  give({ slipped_hide = 3, nuts = 40, boiled_water = 20 })
  carry_out({ action = "dry_rawhide", item = "rawhide", count = 1 }, 3 * DAY)
  assert(#batches == 1 and me:count("rawhide") == 1 and me:count("slipped_hide") == 2)
end)

case("a plan leaves out what is in hand, and changes nothing", "flat", function()
  give({ stone_knife = 1, wood = 1 })
  local hash = game.hash()
  expect("act make_wooden_spear", { item = "wooden_spear" })
  assert(select(2, outline({ item = "wooden_spear" })) == 40 * MINUTE)
  expect("", { item = "stone_knife" })
  assert(game.hash() == hash)
end)

case("a plan for hide has a hunt in it, after a spear", "summer", function()
  assert(outline({ item = "hide" }):find("act make_wooden_spear, hunt hide, act cut_hide", 1, true))
end)

case("a refusal names what is missing, and where to look", "flat", function()
  local _, why = game.plan({ item = "stone_knife" })
  assert(why:find("^Needs .*stone.*Look for: .*taiga"), why)
  refused(why, game.queue({ item = "stone_knife" }))
  assert(#game.tasks() == 0)
end)

case("or when to look, if it is out of season", "spring", function()
  refused("out of season. Look for: Berry bush", game.plan({ item = "berries" }))
end)

case("'repeat N' does it N times, whatever is in hand", "flat", function()
  give({ bark = 20, cord = 5 })
  local done = record("task_done")
  carry_out({ action = "make_cord", count = 3 })
  assert(me:count("cord") == 11 and me:count("bark") == 14 and done[1].action == "make_cord")
end)

case("a botch doesn't count as one of them", "flat", function()
  local botches = record("botched", me)
  me:skill("knapping", 0)
  give({ hammerstone = 1, flint = 30 })
  carry_out({ action = "prepare_core", count = 8 })
  assert(#botches > 0 and me:count("flint_core") == 8)
end)

case("'until I have N' counts what is in hand", "flat", function()
  give({ bark = 20, cord = 5 })
  carry_out({ action = "make_cord", item = "cord", count = 9 })
  assert(me:count("cord") == 9 and me:count("bark") == 16)
end)

case("tasks are done in order, and one can be struck out", "flat", function()
  local done = record("task_done")
  give({ stone = 10 })
  for _, item in ipairs({ "hand_axe", "hammerstone", "stone_knife" }) do
    assert(game.queue({ item = item }))
  end
  assert(game.unqueue(2))
  run_out()
  assert(#done == 2 and done[1].item == "hand_axe" and done[2].item == "stone_knife")
  assert(me:count("hammerstone") == 0)
end)

case("a task that can't be done in its turn stops the queue, and says why", "flat", function()
  me:give("stone", 3)
  assert(game.queue({ item = "hand_axe" }) and game.queue({ item = "stone_knife" }))
  assert(await("tasks_ended").why:find("Look for"))
  assert(me:count("hand_axe") == 1 and game.tasks()[1].item == "stone_knife")
end)

case("a plan takes from a store", "flat", function()
  local cache = game.spawn("structure.cache", at(me, 2))
  me:give("stone", 5)
  assert(me:put("stone", 5, cache))
  me.x = -200
  expect("take stone, act make_stone_knife", { item = "stone_knife" })
  carry_out({ item = "stone_knife" })
  assert(lot_of(cache, "stone").count == 3 and me:count("stone_knife") == 1)
end)

case("a plan takes what another person can spare, and no more", "flat_pair", function()
  local other = game.band()[2]
  other:give("stone_knife")
  refused("Look for", game.plan({ item = "stone_knife" }))
  other:give("stone_knife")
  expect("take stone_knife", { item = "stone_knife" })
  carry_out({ item = "stone_knife" })
  assert(me:count("stone_knife") == 1 and other:count("stone_knife") == 1)
end)

local function twist_cord_for_days()
  give({ bark = 400, nuts = 40, boiled_water = 20 })
  assert(game.queue({ action = "make_cord", count = 200 }))
end

case("with self care, long work is broken to eat, drink and sleep", "flat", function()
  local alarms, starts = record("interrupted", me), record("action_started", me)
  twist_cord_for_days()
  run_out(4 * DAY)
  assert(me:count("cord") == 400 and #alarms == 0)
  assert(me:count("nuts") < 40 and me:count("boiled_water") < 20 and count_of(starts, "sleep") > 0)
end)

case("without it, the work goes on until a need interrupts", "flat", function()
  local alarms, starts = record("interrupted", me), record("action_started", me)
  game.self_care(false)
  twist_cord_for_days()
  run_out(4 * DAY)
  assert(alarms[1].cause == "fatigue" and count_of(starts, "make_cord") == #starts)
  assert(me:count("nuts") == 40 and me:count("boiled_water") == 20 and #game.tasks() == 1)
end)

case("danger pauses the queue, and it goes on from where it was", "flat", function()
  me:give("stone", 3)
  assert(game.queue({ item = "hand_axe" }))
  game.wait(20 * MINUTE)
  local wolf = game.spawn("species.wolf", at(me, 10))
  assert(await("interrupted", me, MINUTE).cause == "danger")
  wolf.health = 0
  game.wait(HOUR)
  assert(not is_running() and not me.action and #game.tasks() == 1 and me:count("stone") == 3)
  local start = game.turn()
  assert(game.resume())
  near(await("task_done").turn - start, 10 * MINUTE, MINUTE)
  assert(me:count("hand_axe") == 1 and not game.resume())
end)

case("stopping, or starting something else, pauses it too", "flat", function()
  me:give("stone", 3)
  assert(game.queue({ item = "hand_axe" }))
  for _, meddle in ipairs({ function() me:stop() end, function() me:start("rest") end }) do
    game.wait(MINUTE)
    assert(is_running() and me.action == "make_hand_axe")
    meddle()
    assert(not is_running() and game.resume())
  end
end)

case("a plan waits for a batch, and then collects it", "flat", function()
  game.spawn("structure.drying_rack", at(me, 5))
  give({ mushrooms = 4, nuts = 40 })
  local task = { item = "dried_mushrooms", count = 4 }
  expect("act dry_mushrooms, wait dried_mushrooms", task)
  assert(game.queue(task))
  game.wait(HOUR)
  expect("wait dried_mushrooms", task)
  run_out(3 * DAY)
  assert(me:count("dried_mushrooms") == 4)
end)

case("a plan builds the workplace that it needs", "flat", function()
  give({ raw_meat = 1, wood = 5 })
  carry_out({ item = "cooked_meat" })
  assert(nearest("structure.campfire") and me:count("hand_drill") == 1)
end)

case("work that is bound to fail is given no plan", "flat", function()
  refresh()
  for _, action in ipairs({ "study_signs", "drink_water" }) do
    local planned, why = game.plan({ action = action })
    assert(not planned and #why > 3, action)
    refused(why, game.queue({ action = action }))
  end
end)

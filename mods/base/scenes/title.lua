local for_good = math.huge
local lines = {
    scene.start.text("title.name", { face = "title", y = 0.2, seconds = for_good }),
    scene.start.text("title.motto", { y = 0.32, seconds = for_good }),
    scene.start.text("title.begin", { y = 0.84, seconds = for_good }),
}
scene.wait_for_key()
for _, line in ipairs(lines) do
    scene.stop(line)
end

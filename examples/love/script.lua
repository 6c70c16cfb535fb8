-- With --script, the game walks to the pond by itself. It checks on the window's own pixels that the player is drawn
-- where leash says, and exits with 1 if not. A path after --script gets the last frame as a PNG.

local leash = require("leash")
local world = require("world")

local script = {}
local frame, last_frame, picture = 0, 330, nil

function script.start(path)
    picture = path
    love.window.setVSync(0)
end

local function check_frame(view, pixels)
    local scale = pixels:getWidth() / view.size.x
    local yellow = 0
    -- The overlay's lines may cover some of these points.
    for i = 1, 12 do
        local point = { world.player.x + 7 * math.cos(i), world.player.y + 7 * math.sin(i) }
        local at = leash.c.leash_view_to_screen(view, point)
        local red, _, blue = pixels:getPixel(at.x * scale, at.y * scale)
        yellow = yellow + (red > 0.9 and blue < 0.3 and 1 or 0)
    end
    assert(yellow >= 5, "the player is drawn where leash says")
    if frame < last_frame then
        return
    end
    assert(math.abs(view.zoom - 1.6) < 0.01, "the zone zooms in")
    if picture then
        local file = assert(io.open(picture, "wb"))
        file:write(pixels:encode("png"):getString())
        file:close()
    end
    print("the player was drawn where leash says, and the zone zoomed in")
    love.event.quit()
end

-- Returns the frame's time, and a function that says which keys are down.
function script.step(view)
    frame = frame + 1
    if frame == 150 then
        love.keypressed("space")
    end
    if frame % 30 == 0 then
        love.graphics.captureScreenshot(function(pixels)
            check_frame(view, pixels)
        end)
    end
    local x, y = world.player.x, world.player.y
    local way = x > 960 and y < 680 and "down" or x < 1600 and "right"
    return 1 / 30, function(key)
        return key == way
    end
end

return script

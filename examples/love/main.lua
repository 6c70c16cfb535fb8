-- leash in LÖVE, with no C of its own: three rooms, a zone that zooms in, shake and the overlay.

local ffi = require("ffi")
local leash = require("leash")
local world = require("world")
local c, check = leash.c, leash.check

local width, height = 480, 270
local scene = leash.create("scene")
local player = ffi.new("leash_id[1]")
local view = ffi.new("leash_view")
local overlay = ffi.new("leash_overlay")
local show_overlay = true
local script

local function add_cameras()
    local rig = leash.create("rig")
    leash.set(rig, {
        ["view.size"] = { width, height },
        ["follow.slack"] = { 24 },
        ["smoothing.half_life"] = { 0.12 },
        ["look_ahead.facing"] = { 40 },
    })
    check(c.leash_rig_set_rooms(rig, ffi.new("leash_room[?]", #world.rooms, world.rooms), #world.rooms))
    check(c.leash_scene_add_camera(scene, rig, player[0], nil, nil))

    leash.set(rig, { ["lens.zoom"] = { 1.6 } })
    local zone = ffi.new("leash_camera_options", { zone = world.pond, name = "pond" })
    check(c.leash_scene_add_camera(scene, rig, player[0], zone, nil))
end

local function use_colour(colour)
    love.graphics.setColor(love.math.colorFromBytes(colour.r, colour.g, colour.b, colour.a))
end

local function draw_overlay()
    check(c.leash_overlay_draw_scene(overlay, view, scene, 1))
end
-- LuaJIT must not compile a call that calls back into Lua.
jit.off(draw_overlay)

function love.load(arguments)
    check(c.leash_scene_add(scene, ffi.new("leash_entity", { position = world.player }), player))
    add_cameras()
    overlay.painter.line = function(_, from, to, colour)
        use_colour(colour)
        love.graphics.line(from.x, from.y, to.x, to.y)
    end
    overlay.painter.label = function(_, at, text, colour)
        use_colour(colour)
        love.graphics.print(ffi.string(text), at.x, at.y)
    end
    if arguments[1] == "--script" then
        script = require("script")
        script.start(arguments[2])
    end
end

function love.keypressed(key)
    if key == "space" then
        check(c.leash_scene_add_trauma(scene, 0.7))
    elseif key == "tab" then
        show_overlay = not show_overlay
    elseif key == "escape" then
        love.event.quit()
    end
end

function love.update(dt)
    local is_down = love.keyboard.isDown
    if script then
        dt, is_down = script.step(view)
    end
    world.step(is_down, dt)
    check(c.leash_scene_move(scene, player[0], world.player))
    check(c.leash_scene_update(scene, dt))
    check(c.leash_scene_view(scene, 1, view))
end

function love.draw()
    -- From the view's pixels to the window.
    local viewport = ffi.new("leash_viewport", { size = { width, height }, window = { love.graphics.getDimensions() } })
    local place = c.leash_viewport_place(viewport)
    local clip = place.clip
    love.graphics.setScissor(clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top)
    love.graphics.translate(place.box.left, place.box.top)
    love.graphics.scale(place.scale.x, place.scale.y)

    -- From the world to the view's pixels.
    love.graphics.push()
    love.graphics.translate(width / 2, height / 2)
    love.graphics.scale(view.zoom)
    love.graphics.rotate(-view.angle)
    love.graphics.translate(-view.centre.x, -view.centre.y)
    world.draw(c.leash_view_tiles(view, { world.tile, world.tile }, { 0, 0 }))
    love.graphics.pop()

    if show_overlay then
        draw_overlay()
    end
    love.graphics.setColor(1, 1, 1)
    love.graphics.print("arrows: walk    space: shake    tab: overlay", 8, height - 20)
    love.graphics.setScissor()
end

-- The game, which knows nothing of the camera. Boxes are left, top, right and bottom.

local world = {
    tile = 30,
    player = { x = 150, y = 135 },
    rooms = {
        { name = "meadow", box = { 0, 0, 720, 270 } },
        { name = "orchard", box = { 720, 0, 1200, 810 } },
        { name = "garden", box = { 1200, 540, 1920, 810 } },
    },
    pond = { 1560, 570, 1860, 780 },
}

local grass = { meadow = { 0.3, 0.55, 0.28 }, orchard = { 0.22, 0.45, 0.3 }, garden = { 0.45, 0.55, 0.25 } }

local function contains(box, x, y)
    return x >= box[1] and y >= box[2] and x < box[3] and y < box[4]
end

local function room_at(x, y)
    for _, room in ipairs(world.rooms) do
        if contains(room.box, x, y) then
            return room
        end
    end
end

local function walk(dx, dy)
    local x, y = world.player.x + dx, world.player.y + dy
    if room_at(x - 20, y - 20) and room_at(x + 20, y - 20) and room_at(x - 20, y + 20) and room_at(x + 20, y + 20) then
        world.player.x, world.player.y = x, y
    end
end

function world.step(is_down, dt)
    local function steer(less, more)
        return ((is_down(more) and 1 or 0) - (is_down(less) and 1 or 0)) * 220 * dt
    end
    walk(steer("left", "right"), 0)
    walk(0, steer("up", "down"))
end

local function draw_tile(column, row)
    local x, y, size = column * world.tile, row * world.tile, world.tile
    local room = room_at(x, y)
    if not room then
        return
    end
    local wet = contains(world.pond, x - size, y - size) and contains(world.pond, x + size, y + size)
    local red, green, blue = unpack(wet and { 0.25, 0.5, 0.8 } or grass[room.name])
    local shade = (column + row) % 2 * 0.025
    love.graphics.setColor(red + shade, green + shade, blue + shade)
    love.graphics.rectangle("fill", x, y, size, size)
    if not wet and love.math.noise(column * 7.3, row * 5.1) > 0.88 then
        love.graphics.setColor(0.1, 0.3, 0.18)
        love.graphics.circle("fill", x + size / 2, y + size / 2, 11)
    end
end

function world.draw(tiles)
    for row = tonumber(tiles.top), tonumber(tiles.bottom) - 1 do
        for column = tonumber(tiles.left), tonumber(tiles.right) - 1 do
            draw_tile(column, row)
        end
    end
    love.graphics.setColor(1, 0.8, 0.2)
    love.graphics.circle("fill", world.player.x, world.player.y, 9)
end

return world

function love.conf(settings)
    settings.window.title = "leash in LÖVE"
    settings.window.width = 960
    settings.window.height = 540
    settings.window.resizable = true
    settings.modules.audio = false
end

-- LÖVE's own handler waits for a key, which a scripted run never presses.
if arg[2] == "--script" then
    function love.errorhandler(message)
        io.stderr:write(tostring(message), "\n")
        os.exit(1)
    end
end

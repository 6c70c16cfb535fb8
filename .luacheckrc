std = "luajit+love"
-- These are newer than luacheck's list of LÖVE's names.
read_globals = { "love.math.colorFromBytes", "love.window.setVSync" }

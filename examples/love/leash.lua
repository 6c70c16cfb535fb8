-- Binds leash's C interface with LuaJIT's FFI, straight from leash.h. The header and the shared library lie beside
-- this file.

local ffi = require("ffi")

-- The FFI reads C declarations, but has no preprocessor.
local header = assert(love.filesystem.read("leash.h"))
ffi.cdef((header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("#[^\n]*", ""):gsub("LEASH_API", "")))

local files = { Windows = "leash_c.dll", OSX = "libleash_c.dylib" }
local library = ffi.load(love.filesystem.getSource() .. "/" .. (files[ffi.os] or "libleash_c.so"))

local leash = { c = library }

-- Turns a failed call into a Lua error.
function leash.check(status)
    if status ~= library.LEASH_OK then
        error(ffi.string(library.leash_error()), 2)
    end
end

-- Makes a handle of a kind such as "scene", which the garbage collector destroys.
function leash.create(kind)
    local made = ffi.new("leash_" .. kind .. "*[1]")
    leash.check(library["leash_" .. kind .. "_create"](made))
    return ffi.gc(made[0], library["leash_" .. kind .. "_destroy"])
end

-- Changes a rig's settings, which are given by key, each as a list of numbers.
function leash.set(rig, settings)
    for key, values in pairs(settings) do
        leash.check(library.leash_rig_set(rig, key, ffi.new("double[?]", #values, values), #values))
    end
end

return leash

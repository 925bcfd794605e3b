-- The one description of the build. The libraries are in flipbook.lua, which a game's workspace can load too.
-- The Makefile generates from it into Build/default, or another folder with --into. An IDE's files go to Build/ACTION.
-- Release programs go to Build/bin; the other configurations', and other compilers', stay beside their objects.
dofile "flipbook.lua"
local toolchain = dofile "Scripts/toolchain.lua"

newoption { trigger = "into", value = "NAME", description = "The folder under Build/ to generate into" }
newoption { trigger = "fuzz", description = "Add the libFuzzer programs of Tests/Fuzz, which need clang" }
local home = "Build/" .. (_OPTIONS["into"] or (_ACTION or "gmake"):gsub("^gmake.*", "default"))

local onWindows = toolchain.system == "windows"
local CONFIGURATIONS = onWindows and { "Release", "Debug" } or { "Release", "Debug", "Sanitize" }

local function place_output(releaseFolder)
    for _, configuration in ipairs(CONFIGURATIONS) do
        filter("configurations:" .. configuration)
        local shipped = configuration == "Release" and not _OPTIONS["into"]
        -- Visual Studio runs them where they are, and they find their assets from two folders down.
        local folder = (toolchain.isVisualStudio and home .. "-" or home .. "/") .. configuration
        targetdir(shipped and releaseFolder or folder)
    end
    filter {}
end

local function except(unwanted, paths)
    local kept = {}
    for _, path in ipairs(paths) do
        if path ~= unwanted then
            table.insert(kept, path)
        end
    end
    return kept
end

local function warn_strictly()
    warnings "Extra"
    buildoptions { "-Wpedantic", "-Wshadow", "-Wconversion", "-Wformat=2", "-Wvla" }
    if onWindows then
        buildoptions { "-Wno-float-conversion" } -- MinGW's own isfinite sets it off
    end
    filter "files:**.c"
        buildoptions { "-Wstrict-prototypes", "-Wmissing-prototypes" }
    filter {}
end

local function c_project(name, projectKind, sources)
    project(name)
    kind(projectKind)
    language "C"
    cdialect "C11"
    files(sources)
    toolchain.compile_as_ours()
end

local function helper_library(name, sources)
    c_project(name, "StaticLib", sources)
    includedirs { "Engine/Include" }
    toolchain.compile_with_engine_packages()
    place_output(home .. "/Release")
end

local function program(name, sources, libraries)
    c_project(name, "ConsoleApp", sources)
    links(libraries or {})
    flipbook.use { editor = table.contains(libraries or {}, "flipbook-editor") }
    place_output "Build/bin"
end

workspace "Flipbook"
    configurations(CONFIGURATIONS)
    location(home)
    objdir(home .. "/obj")
    symbols "On"
    if toolchain.isVisualStudio then
        architecture "x86_64"
        startproject "basketball"
    else
        warn_strictly()
    end

    filter "configurations:Release"
        optimize "Speed"
    filter "configurations:Sanitize"
        local sanitizers = { "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all" }
        buildoptions(sanitizers)
        linkoptions(sanitizers)
    filter {}
    if _OPTIONS["fuzz"] then
        buildoptions { "-O1", "-fsanitize=fuzzer-no-link" }
    end

flipbook.add_projects { editor = true }
for _, name in ipairs { "flipbook-engine", "flipbook-editor" } do
    project(name)
    place_output "Build/lib"
end

-- A library, so that the tests can run the commands too.
helper_library("flipbook-commands", except("Engine/Cli/main.c", os.matchfiles "Engine/Cli/*.c"))
    includedirs { "Engine" }

program("flipbook", { "Engine/Cli/main.c" }, { "flipbook-commands", "flipbook-editor" })
    includedirs { "Engine" }

-- A library too, so that the tests can play the game. It sees the public headers alone.
helper_library("basketball-game", except("Game/main.c", os.matchfiles "Game/*.c"))

program("basketball", { "Game/main.c" }, { "basketball-game", "flipbook-editor" })

-- Each is one file, on the public headers alone.
for _, source in ipairs(os.matchfiles "Examples/**.c") do
    program("example-" .. path.getbasename(source), { source })
end

-- The tests and the benchmark need POSIX, and the tests the editor.
if onWindows or not toolchain.hasImGui then
    return
end

helper_library("flipbook-bench-peers", { "Tests/Bench/*.cpp" })
    language "C++"
    cppdialect "C++17"
    -- Where `make bench` puts EnTT, from the folder of the generated makefiles. NDEBUG turns off its assertions.
    buildoptions { "-isystem../entt/include" }
    defines { "NDEBUG" }

program("flipbook-bench", { "Tests/Bench/*.c" }, { "flipbook-bench-peers" })
    if toolchain.has_header "chipmunk/chipmunk.h" then
        defines { "BENCH_HAS_CHIPMUNK" }
        links { "chipmunk" }
    end
    toolchain.link_with_cxx()

program("flipbook-tests", { "Tests/Support/*.c", "Tests/Unit/**.c" },
        { "basketball-game", "flipbook-commands", "flipbook-editor" })
    includedirs { "Engine", "Tests", "Game" }
    toolchain.compile_with "cmocka"
    toolchain.link_with "cmocka"
    buildoptions { "-O0" } -- optimising them only makes the build longer

-- Programs of their own, so that each can be run for long, and under other compilers. See Tests/Proofs/run.sh.
local function proof(folder, libraries)
    program("proof-" .. folder:lower(), { "Tests/Proofs/" .. folder .. "/*.c" }, libraries)
    includedirs { "Engine", "Tests", "Game" }
end
proof("Walk", { "flipbook-editor" })
proof("Replay", { "basketball-game" })
proof("Soak", { "basketball-game" })
    files { "Tests/Bench/heap_meter.c" }

for _, source in ipairs(_OPTIONS["fuzz"] and os.matchfiles "Tests/Fuzz/fuzz_*.c" or {}) do
    program(path.getbasename(source), { source, "Tests/Fuzz/harness.c" }, { "flipbook-commands", "flipbook-editor" })
        includedirs { "Engine", "Tests" }
        linkoptions { "-fsanitize=fuzzer" }
end

dofile "Scripts/premake4_compat.lua"

-- The one description of the build. The Makefile generates from it into Build/default, or another folder with --into.
-- Release programs go to Build/bin; the other configurations', and other compilers', stay beside their objects.

newoption { trigger = "into", value = "NAME", description = "The folder under Build/ to generate into" }
newoption { trigger = "fuzz", description = "Add the libFuzzer programs of Tests/Fuzz, which need clang" }
local home = "Build/" .. (_OPTIONS["into"] or "default")

local function pkg_config(arguments)
    local pipe = io.popen("pkg-config " .. arguments)
    local words = {}
    for word in pipe:read("*a"):gmatch("%S+") do
        table.insert(words, word)
    end
    pipe:close()
    return words
end

-- As system headers, so that our warnings do not apply to them.
local function use_headers_of(packages)
    for _, flag in ipairs(pkg_config("--cflags " .. packages)) do
        buildoptions { (flag:gsub("^%-I", "-isystem")) }
    end
end

local function link_with(packages)
    for _, flag in ipairs(pkg_config("--libs-only-l " .. packages)) do
        links { flag:sub(3) }
    end
    linkoptions(pkg_config("--libs-only-L " .. packages))
end

local ENGINE_PACKAGES = "sdl2 SDL2_image SDL2_ttf SDL2_mixer jansson zlib"

local function place_output(releaseFolder)
    for _, configuration in ipairs { "Debug", "Sanitize", "Release" } do
        filter("configurations:" .. configuration)
        local shipped = configuration == "Release" and not _OPTIONS["into"]
        targetdir(shipped and releaseFolder or home .. "/" .. configuration)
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

local function written_in_c()
    language "C"
    cdialect "C11"
    filter "files:**.c"
        buildoptions { "-Wstrict-prototypes", "-Wmissing-prototypes" }
    filter {}
end

local function written_in_cxx()
    language "C++"
    cppdialect "C++17"
end

local function program(name, sources, libraries)
    project(name)
    kind "ConsoleApp"
    written_in_c()
    files(sources)
    links(libraries or {})
    links { "flipbook-engine" }
    for _, library in ipairs(libraries or {}) do
        if library == "flipbook-editor" then
            link_with "imgui"
            links { "stdc++" }
        end
    end
    link_with(ENGINE_PACKAGES)
    links { "gif", "m" }
    place_output "Build/bin"
end

workspace "Flipbook"
    configurations { "Release", "Debug", "Sanitize" }
    location(home)
    objdir(home .. "/obj")
    warnings "Extra"
    symbols "On"
    includedirs { "Engine/Include" }
    use_headers_of(ENGINE_PACKAGES)
    -- Without it, SDL.h brings every x86 intrinsic into each file, which takes most of the time to compile.
    defines { "SDL_DISABLE_IMMINTRIN_H" }
    -- Fused multiply-adds would round positions differently from one machine to the next.
    buildoptions { "-ffp-contract=off", "-Wpedantic", "-Wshadow", "-Wconversion", "-Wformat=2", "-Wvla" }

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

project "flipbook-engine"
    kind "StaticLib"
    written_in_c()
    targetname "flipbook"
    for _, folder in ipairs { "Include", "Core", "Image", "Animation", "Formats", "Render", "Audio", "Scene", "App" } do
        files { "Engine/" .. folder .. "/**.c", "Engine/" .. folder .. "/**.h" }
    end
    includedirs { "Engine" }
    buildoptions { "-fPIC", "-fno-semantic-interposition" }
    place_output "Build/lib"

-- Optional: a game that does not link it has no editor.
project "flipbook-editor"
    kind "StaticLib"
    written_in_c()
    cppdialect "C++17"
    files { "Engine/Editor/**.c", "Engine/Editor/**.h", "Engine/Editor/Ui/*.cpp", "Engine/Editor/Ui/*.hpp" }
    includedirs { "Engine" }
    use_headers_of "imgui"
    buildoptions { "-fPIC" }
    place_output "Build/lib"

-- A library, so that the tests can run the commands too.
project "flipbook-commands"
    kind "StaticLib"
    written_in_c()
    files(except("Engine/Cli/main.c", os.matchfiles "Engine/Cli/*.c"))
    includedirs { "Engine" }
    place_output(home .. "/Release")

program("flipbook", { "Engine/Cli/main.c" }, { "flipbook-commands", "flipbook-editor" })
    includedirs { "Engine" }

-- A library too, so that the tests can play the game. It sees the public headers alone.
project "basketball-game"
    kind "StaticLib"
    written_in_c()
    files(except("Game/main.c", os.matchfiles "Game/*.c"))
    place_output(home .. "/Release")

program("basketball", { "Game/main.c" }, { "basketball-game", "flipbook-editor" })

project "flipbook-bench-peers"
    kind "StaticLib"
    written_in_cxx()
    files { "Tests/Bench/*.cpp" }
    -- Where `make bench` puts EnTT, from the folder of the generated makefiles. NDEBUG turns off its assertions.
    buildoptions { "-isystem../entt/include" }
    defines { "NDEBUG" }
    place_output(home .. "/Release")

program("flipbook-bench", { "Tests/Bench/*.c" }, { "flipbook-bench-peers" })
    links { "stdc++" }

program("flipbook-tests", { "Tests/Support/*.c", "Tests/Unit/**.c" }, { "basketball-game", "flipbook-commands", "flipbook-editor" })
    includedirs { "Engine", "Tests", "Game" }
    use_headers_of "cmocka"
    link_with "cmocka"

-- Each is one file, on the public headers alone.
for _, source in ipairs(os.matchfiles "Examples/**.c") do
    program("example-" .. path.getbasename(source), { source })
end

-- Programs of their own, so that each can be run for long, and under other compilers. See Tests/Proofs/run.sh.
for _, folder in ipairs(os.matchdirs "Tests/Proofs/*") do
    program("proof-" .. path.getname(folder):lower(), { folder .. "/*.c" }, { "basketball-game" })
        includedirs { "Engine", "Tests", "Game" }
end

for _, source in ipairs(_OPTIONS["fuzz"] and os.matchfiles "Tests/Fuzz/fuzz_*.c" or {}) do
    program(path.getbasename(source), { source, "Tests/Fuzz/harness.c" }, { "flipbook-commands", "flipbook-editor" })
        includedirs { "Engine", "Tests" }
        linkoptions { "-fsanitize=fuzzer" }
end

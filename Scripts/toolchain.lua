-- What differs between compilers and systems. Visual Studio has its packages from vcpkg, and the rest from pkg-config.
local toolchain = {}

local root = path.getabsolute ".."

-- With their oldest versions, as one argument for pkg-config.
local function read_engine_packages()
    local packages = {}
    for line in io.lines(root .. "/Scripts/engine_packages.txt") do
        table.insert(packages, (line:gsub("\r", "")))
    end
    return '"' .. table.concat(packages, ", ") .. '"'
end
local ENGINE_PACKAGES = read_engine_packages()

toolchain.isVisualStudio = (_ACTION or ""):match "^vs%d" ~= nil
toolchain.system = toolchain.isVisualStudio and "windows" or (_ACTION or ""):match "^xcode" and "macosx" or os.target()

local outputs = {}

local function words_from(command)
    if not outputs[command] then
        local pipe = io.popen(command)
        outputs[command] = pipe:read "*a"
        pipe:close()
    end
    local words = {}
    for word in outputs[command]:gmatch "%S+" do
        table.insert(words, word)
    end
    return words
end

-- With no action, as for --help, nothing is generated.
local function pkg_config(arguments)
    return _ACTION and not toolchain.isVisualStudio and words_from("pkg-config " .. arguments) or {}
end

toolchain.hasImGui = not _ACTION or toolchain.isVisualStudio or #pkg_config "--exists imgui && echo yes" > 0

-- For a library that has no pkg-config file.
function toolchain.has_header(name)
    return _ACTION and #words_from("echo '#include <" .. name .. ">' | cc -E - >/dev/null 2>&1 && echo yes") > 0
end

-- giflib has no pkg-config file, and no compiler looks where Homebrew puts it.
local function needs_homebrew()
    return toolchain.system == "macosx" or toolchain.system == "linux" and not toolchain.has_header "gif_lib.h"
end

local function homebrew()
    return os.getenv "HOMEBREW_PREFIX" or words_from("brew --prefix 2>/dev/null")[1] or "/opt/homebrew"
end

-- vcpkg's MSBuild integration installs the manifest's ports, links those of the configuration and copies their DLLs.
local function use_vcpkg()
    if not vsprops then
        error("Flipbook's Visual Studio projects need premake 5.0.0-beta3 or later", 0)
    end
    local manifest = os.isfile(_MAIN_SCRIPT_DIR .. "/vcpkg.json") and _MAIN_SCRIPT_DIR or root
    vsprops {
        VcpkgEnableManifest = "true",
        VcpkgManifestRoot = path.translate(manifest, "\\") .. "\\",
        VcpkgInstalledDir = "$(SolutionDir)vcpkg_installed\\",
    }
    -- Not externalincludedirs, which MSBuild reads before vcpkg has chosen the triplet.
    includedirs { "$(VcpkgInstalledDir)$(VcpkgTriplet)/include/SDL2" }
end

-- As system headers, so that warnings do not apply to them.
function toolchain.compile_with(packages)
    for _, flag in ipairs(pkg_config("--cflags " .. packages)) do
        buildoptions { (flag:gsub("^%-I", "-isystem")) }
    end
end

function toolchain.link_with(packages)
    for _, flag in ipairs(pkg_config("--libs-only-l " .. packages)) do
        links { flag:sub(3) }
    end
    linkoptions(pkg_config("--libs-only-L " .. packages))
end

function toolchain.compile_with_engine_packages()
    if toolchain.isVisualStudio then
        use_vcpkg()
    elseif _ACTION and #pkg_config("--exists " .. ENGINE_PACKAGES .. " && echo yes") == 0 then
        error("Flipbook needs pkg-config, and these packages for it: " .. ENGINE_PACKAGES .. ". Run " .. root ..
                  "/Scripts/need_packages.sh build", 0)
    end
    toolchain.compile_with(ENGINE_PACKAGES)
end

function toolchain.link_with_engine_packages()
    if toolchain.isVisualStudio then
        -- The one library that vcpkg leaves to its user. It goes by the runtime, as vcpkg does.
        local isDebug = "(cfg.runtime == 'Debug' or not cfg.runtime and premake.config.isDebugBuild(cfg))"
        links { "SDL2main%{" .. isDebug .. " and 'd' or ''}" }
        return
    end
    toolchain.link_with(ENGINE_PACKAGES)
    links { "gif", "m" }
    if needs_homebrew() then
        linkoptions { "-L" .. homebrew() .. "/lib" }
    end
end

function toolchain.link_with_cxx()
    if not toolchain.isVisualStudio then
        links { toolchain.system == "macosx" and "c++" or "stdc++" }
    end
end

-- What our sources need, whatever the workspace has asked for.
function toolchain.compile_as_ours()
    -- Without it, SDL.h brings every x86 intrinsic into each file, which takes most of the time to compile.
    defines { "SDL_DISABLE_IMMINTRIN_H" }
    -- Fast maths drops the checks for NaN, and fused multiply-adds round differently from one machine to the next.
    if toolchain.isVisualStudio then
        floatingpoint "Default"
        buildoptions { "/utf-8" }
        defines { "_CRT_SECURE_NO_WARNINGS" }
    else
        buildoptions { "-fno-fast-math", "-ffp-contract=off" }
    end
    if needs_homebrew() then
        buildoptions { "-idirafter" .. homebrew() .. "/include" }
    end
end

function toolchain.compile_as_library()
    if toolchain.system ~= "windows" and toolchain.system ~= "macosx" then
        buildoptions { "-fPIC", "-fno-semantic-interposition" }
    end
    -- premake4 would put every configuration's archive in one place.
    if _PREMAKE_VERSION:match "^4" then
        for _, name in ipairs(configurations()) do
            configuration(name)
            targetdir((solution().location or solution().basedir) .. "/lib/" .. name)
        end
        configuration {}
    end
end

return toolchain

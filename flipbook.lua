-- The libraries, as projects for any premake workspace: premake5.lua's, or a game's. See Docs/platforms.md.
dofile "Scripts/premake4_compat.lua"

local toolchain = dofile "Scripts/toolchain.lua"
local root = os.getcwd()

local ENGINE_FOLDERS = { "Include", "Core", "Image", "Audio", "Assets", "Animation", "Formats", "Render", "Scene", "App" }
local added = {}

local function wants_editor(caller, options)
    if options ~= nil and type(options) ~= "table" then
        error(caller .. " takes nothing, or a table such as { editor = true }", 3)
    end
    for name in pairs(options or {}) do
        if name ~= "editor" then
            error(caller .. ' has no option "' .. tostring(name) .. '". Its one option is editor = true', 3)
        end
    end
    return options and options.editor
end

local function library(name)
    project(name)
    kind "StaticLib"
    language "C"
    cdialect "C11"
    includedirs { root .. "/Engine/Include", root .. "/Engine" }
    toolchain.compile_with_engine_packages()
    toolchain.compile_as_ours()
    toolchain.compile_as_library()
    added[name] = true
end

local function add_engine()
    library "flipbook-engine"
    -- Visual Studio would give the command's side files the same names.
    if not toolchain.isVisualStudio then
        targetname "flipbook"
    end
    for _, folder in ipairs(ENGINE_FOLDERS) do
        files { root .. "/Engine/" .. folder .. "/**.c", root .. "/Engine/" .. folder .. "/**.h" }
    end
end

local function add_editor()
    library "flipbook-editor"
    local standIn = root .. "/Engine/Editor/no_editor.c"
    if not toolchain.hasImGui then
        print "pkg-config finds no imgui, so Flipbook's editor is left out, and F9 will say so."
        files { root .. "/Engine/Editor/attachment.c", standIn }
        return
    end
    cppdialect "C++17"
    for _, pattern in ipairs { "**.c", "**.h", "Ui/*.cpp", "Ui/*.hpp" } do
        files { root .. "/Engine/Editor/" .. pattern }
    end
    excludes { standIn }
    defines { "IMGUI_DISABLE_SSE" } -- its one use of an intrinsic doubles the time to compile
    toolchain.compile_with "imgui"
end

flipbook = {}

-- Adds the project flipbook-engine to the current workspace, and with { editor = true }, flipbook-editor.
-- They take that workspace's configurations and settings, and it is the current scope again afterwards.
function flipbook.add_projects(options)
    local editor = wants_editor("flipbook.add_projects", options)
    local host = workspace()
    if not host then
        error("flipbook.add_projects belongs after the workspace and its configurations", 2)
    end
    add_engine()
    if editor then
        add_editor()
    end
    workspace(host.name)
end

-- Gives the current project the headers and libraries, under the current filter. { editor = true } links the editor.
function flipbook.use(options)
    local editor = wants_editor("flipbook.use", options)
    if not added[editor and "flipbook-editor" or "flipbook-engine"] then
        error("before this flipbook.use, call flipbook.add_projects" .. (editor and " { editor = true }" or "()"), 2)
    end
    includedirs { root .. "/Engine/Include" }
    toolchain.compile_with_engine_packages()
    if editor then
        links { "flipbook-editor" }
    end
    links { "flipbook-engine" }
    if editor and toolchain.hasImGui then
        toolchain.link_with "imgui"
        toolchain.link_with_cxx()
    end
    toolchain.link_with_engine_packages()
end

-- Debian and Ubuntu package only premake4. This teaches it the few premake5 words that our scripts use.
if workspace then
    return
end

workspace = solution
os.target = os.get

-- premake4 hands the same options to C and C++ files, so those for one kind leave the choice to make.
local add_options = buildoptions
local filteredExtension

local function add_options_for(extension, options)
    add_options { "$(if $(filter %" .. extension .. ",$<)," .. table.concat(options, " ") .. ")" }
end

function buildoptions(options)
    if filteredExtension then
        add_options_for(filteredExtension, options)
    else
        add_options(options)
    end
end

function filter(terms)
    local keywords = {}
    filteredExtension = nil
    for _, term in ipairs(table.flatten { terms }) do
        local extension = term:match "^files:%*%*(%.%w+)$"
        filteredExtension = extension or filteredExtension
        if not extension then
            table.insert(keywords, (term:gsub("^%a+:", "")))
        end
    end
    configuration(keywords)
end

-- A library that is named twice keeps its first place, where premake5 gives it the last. The editor needs the engine.
local get_links = premake.getlinks

function premake.getlinks(cfg, ...)
    local enginePlace
    for place, name in ipairs(cfg.links) do
        enginePlace = name == "flipbook-engine" and place or enginePlace
        if name == "flipbook-editor" and enginePlace then
            table.insert(cfg.links, enginePlace, table.remove(cfg.links, place))
            break
        end
    end
    return get_links(cfg, ...)
end

-- Under make -j, its makefiles would compile before they have made the folders to compile into.
local write_makefile = premake.make_cpp

function premake.make_cpp(prj)
    write_makefile(prj)
    io.write "\n$(OBJECTS) $(GCH): | $(OBJDIR)\n$(TARGET): | $(TARGETDIR)\n"
end

function symbols(value)
    flags { value ~= "Off" and "Symbols" or nil }
end

function optimize(value)
    flags { ({ On = "Optimize", Size = "OptimizeSize", Speed = "OptimizeSpeed", Full = "OptimizeSpeed" })[value] }
end

function warnings(value)
    buildoptions(({ Off = { "-w" }, High = { "-Wall" }, Extra = { "-Wall", "-Wextra" } })[value] or {})
end

function cdialect(dialect)
    add_options_for(".c", { "-std=" .. dialect:lower() })
end

function cppdialect(dialect)
    add_options_for(".cpp", { "-std=" .. dialect:lower() })
end

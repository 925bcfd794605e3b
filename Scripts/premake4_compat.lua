-- Debian and Ubuntu package only premake4. This teaches it the few premake5 words that premake5.lua uses.
if workspace then
    return
end

workspace = solution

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
    filteredExtension = type(terms) == "string" and terms:match "^files:%*%*(%.%w+)$"
    if filteredExtension then
        configuration {}
    else
        configuration(type(terms) == "string" and (terms:gsub("^configurations:", "")) or terms)
    end
end

function symbols(_)
    flags { "Symbols" }
end

function optimize(_)
    flags { "OptimizeSpeed" }
end

function warnings(_)
    buildoptions { "-Wall", "-Wextra" }
end

function cdialect(dialect)
    add_options_for(".c", { "-std=" .. dialect:lower() })
end

function cppdialect(dialect)
    add_options_for(".cpp", { "-std=" .. dialect:lower() })
end

-- Debian and Ubuntu package only premake4. This teaches it the few premake5 words that premake5.lua uses.
if workspace then
    return
end

workspace = solution

function filter(terms)
    configuration(type(terms) == "string" and (terms:gsub("^configurations:", "")) or terms)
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
    buildoptions { "-std=" .. dialect:lower() }
end

cppdialect = cdialect

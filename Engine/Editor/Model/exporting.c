#include "Animation/Set/set.h"
#include "Core/paths.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/exchange.h"
#include "Formats/Export/animation_rendering.h"
#include "Formats/Export/conversion.h"
#include "Formats/Export/output_guard.h"

enum { MAX_EXPORT_SCALE = 64 };

bool fb_export_bank(Document *document, const char *path)
{
    if (fb_is_same_file(path, document->bank.path) && !document->untitled)
        return FAIL("%s is the bank that is open: export it under another name", path);
    if (fb_path_info(path).kind == PATH_FILE && !fb_may_replace_with_bank(document, path))
        return false;
    Findings findings = { 0 };
    Conversion conversion = { .output = path, .store = document->store, .findings = &findings };
    const Bank *bank = &document->bank;
    bool ok = fb_convert_banks(&conversion, &bank, 1);
    fb_has_no_errors(&findings.problems);
    fb_free_findings(&findings);
    return ok;
}

static bool render(const Compiled *compiled, const char *animation, int scale, const char *path)
{
    Rendering rendering = { .compiled = compiled->set->compiled, .style.scale = scale };
    rendering.clip = fb_find_clip(rendering.compiled, animation);
    if (!rendering.clip)
        return FAIL("there is no animation \"%s\" that is free of errors", animation ? animation : "");
    return fb_check_not_an_input(compiled->source->store, path) &&
           (fb_has_extension(path, "gif") ? fb_render_gif(&rendering, path) : fb_render_strip(&rendering, path));
}

bool fb_export_animation(Document *document, const char *animation, int scale, const char *path)
{
    if (!fb_has_extension(path, "gif") && !fb_has_extension(path, "png"))
        return FAIL("an animation is exported as a .gif or a .png, and \"%s\" is neither", path);
    if (scale < 1 || scale > MAX_EXPORT_SCALE)
        return FAIL("the scale must be from 1 to %d", MAX_EXPORT_SCALE);

    /* It is to loop as the bank says, whatever the preview is doing. */
    Compiled *compiled = &document->compiled;
    char *overridden = compiled->overridden;
    compiled->overridden = NULL;
    compiled->setIsCurrent = false;
    bool ok = fb_preview_set(document) && render(compiled, animation, scale, path);
    compiled->overridden = overridden;
    compiled->setIsCurrent = false;
    return ok;
}

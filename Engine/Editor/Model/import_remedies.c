/* The importers' advice, in the words of the Import dialog's fields. */
#include "Core/text_buffer.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/exchange.h"

RemedyText fb_word_for_import_dialog(Remedy remedy)
{
    static const char *const WORDS[] = {
        [REMEDY_FRAME_SIZE] = "set Cell size",
        [REMEDY_CUT_INTO_PICTURES] = "choose \"" CUT_INTO_PICTURES_LABEL "\"",
        [REMEDY_NO_CUT] = "choose \"" NO_CUT_LABEL "\"",
        [REMEDY_COLOR_KEY] = "tick Remove background, if the top-left pixel has that colour",
        [REMEDY_SEPARATE_FILES] = "choose the files and not their folder",
    };
    RemedyText words;
    TextBuffer buffer = fb_text_buffer(words.text, sizeof words.text);
    fb_append(&buffer, "%s", WORDS[remedy.kind]);
    if (remedy.frameSize.x)
        fb_append(&buffer, " to %dx%d", remedy.frameSize.x, remedy.frameSize.y);
    return words;
}

RemedyText fb_word_for_open_document(Remedy remedy)
{
    RemedyText words;
    SDL_snprintf(words.text, sizeof words.text, "use File > Import and %s", fb_word_for_import_dialog(remedy).text);
    return words;
}

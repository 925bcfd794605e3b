#include "Formats/Bank/remedies.h"

#include "Core/text_buffer.h"
#include "Image/color_key.h"

static RemedyText word_as_options(Remedy remedy)
{
    RemedyText words;
    TextBuffer buffer = fb_text_buffer(words.text, sizeof words.text);
    switch (remedy.kind) {
    case REMEDY_FRAME_SIZE:
        if (remedy.frameSize.x)
            fb_append(&buffer, "give frameSize (--frame-size %dx%d)", remedy.frameSize.x, remedy.frameSize.y);
        else
            fb_append(&buffer, "give their size as frameSize (--frame-size)");
        break;
    case REMEDY_CUT_INTO_PICTURES:
        fb_append(&buffer, "set cut to \"pictures\" (--cut pictures)");
        break;
    case REMEDY_NO_CUT:
        fb_append(&buffer, "set cut to \"none\" (--cut none)");
        break;
    case REMEDY_COLOR_KEY:
        fb_append(&buffer, "give it as colorKey (--color-key %s)", fb_color_key_text(remedy.colorKey).text + 1);
        break;
    case REMEDY_SEPARATE_FILES:
        fb_append(&buffer, "join them with `flipbook convert FILE... -o hero.json`, or list them with names in a "
                           "bank's \"imports\"");
        break;
    }
    return words;
}

RemedyText fb_word_remedy(RemedyWording wording, Remedy remedy)
{
    return wording ? wording(remedy) : word_as_options(remedy);
}

/* The fields of an event's type. Its frames and boxes are with those of the other marks. */
#include "Editor/field_widgets.h"

static const char *const SOUND_EXTENSIONS[] = { "wav", "ogg", "mp3", "flac", "opus", NULL };

static void set_sound(Editor *editor, const char *file)
{
    Part data = { PART_EVENT_DATA, fb_chosen_sequence(editor), editor->chosen.mark.index };
    fb_attempt(editor, fb_set_field_path(editor->document, data, "soundPath", file));
}

static const BrowserTask SOUND_TASK = { .title = "Choose a sound",
                                        .verb = "Choose",
                                        .mode = BROWSE_FILE,
                                        .extensions = SOUND_EXTENSIONS,
                                        .Choose = set_sound };

void fb_browse_for_sound(Editor *editor)
{
    fb_browse(editor, SOUND_TASK, NULL);
}

static void show_sound(Editor *editor, Part data)
{
    if (!fb_ui_begin_form("sound", 1))
        return;
    fb_edit_path(editor, (Field){ data, "soundPath", "Sound file" }, SOUND_TASK);
    fb_edit_text(editor, (Field){ data, "soundId", "Or id" }, "the game's name");
    fb_edit_number(editor, (Field){ data, "volume", "Volume" }, 1, (Range){ 0, 1, false });
    fb_ui_end_form();
}

static void show_cancel(Editor *editor, Part data)
{
    fb_edit_entries(editor, (Field){ data, "allow", "Lets in" }, "any sequence");
    fb_ui_next_width(0);
    int chosen = fb_name_field(editor, "##Let in", PART_SEQUENCE, "Add or take out a sequence", NULL);
    if (chosen < 0)
        return;
    const char *name = fb_name_at(editor, PART_SEQUENCE, chosen);
    bool listed = fb_field_has_entry(editor->document, data, "allow", name);
    fb_attempt(editor, fb_set_field_entry(editor->document, data, "allow", name, !listed));
}

static void show_vfx(Editor *editor, Part data)
{
    if (!fb_ui_begin_form("vfx", 1))
        return;
    fb_edit_text(editor, (Field){ data, "effectType", "Effect" }, "the game's name");
    if (fb_ui_begin_combo("Socket", fb_field_text(editor->document, data, "socket", "(the pivot)"))) {
        if (fb_ui_row(NONE, "(the pivot)", NULL, UI_FAINT, false))
            fb_attempt(editor, fb_remove_field(editor->document, data, "socket"));
        const Clip *clip = fb_chosen_clip(editor);
        const Frame *frame = clip ? clip->facings[FB_FACING_NONE].frames : NULL;
        for (int i = 0; frame && i < frame->socketCount; i++)
            if (fb_ui_row(i, frame->sockets[i].name, NULL, UI_TEXT, false))
                fb_attempt(editor, fb_set_field_text(editor->document, data, "socket", frame->sockets[i].name));
        fb_ui_end_combo();
    }
    fb_edit_number(editor, (Field){ data, "offsetX", "Offset x" }, 0, ANY_REAL);
    fb_edit_number(editor, (Field){ data, "offsetY", "Offset y" }, 0, ANY_REAL);
    fb_ui_end_form();
}

void fb_show_event_fields(Editor *editor, Part event)
{
    Part data = { PART_EVENT_DATA, event.index, event.item };
    const char *type = fb_event_type(editor, event);
    if (fb_same_text(type, "sound"))
        show_sound(editor, data);
    else if (fb_same_text(type, "vfx"))
        show_vfx(editor, data);
    else if (fb_same_text(type, "cancel"))
        show_cancel(editor, data);
    const char *typed = fb_ui_text_field("Type##event", fb_event_type(editor, event), NULL);
    fb_ui_tooltip("sound, hitbox, vfx, cancel, or any name that the game listens for.");
    if (typed)
        fb_attempt(editor, fb_set_event_type(editor->document, event, typed));
    fb_show_event_data(editor, event);
}

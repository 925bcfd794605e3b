/* Joins sequences that each face one way, as the facings of a new one. */
#include "Editor/field_widgets.h"
#include "Formats/Import/direction_names.h"

/* It starts with those whose names differ from the chosen one's only by a direction. */
void fb_begin_joining(Editor *editor)
{
    Joining *joining = &editor->dialogs.joining;
    FB_Facing facing = FB_FACING_NONE;
    char *family = fb_name_without_direction(fb_chosen_name(editor), &facing);
    SDL_utf8strlcpy(joining->name, family ? family : "", sizeof joining->name);
    for (int i = 0; i < FACING_COUNT; i++)
        joining->members[i] = NONE;
    for (int i = 0; family && i < editor->animations.names.count; i++) {
        char *name = fb_name_without_direction(editor->animations.names.items[i], &facing);
        if (fb_same_text(name, family))
            joining->members[facing] = i;
        SDL_free(name);
    }
    SDL_free(family);
    editor->dialogs.message[0] = '\0';
    editor->dialogs.open = DIALOG_JOIN;
}

static const char *member_name(const Editor *editor, FB_Facing facing)
{
    int member = editor->dialogs.joining.members[facing];
    return member >= 0 && member < editor->animations.names.count ? editor->animations.names.items[member] : NULL;
}

static void show_member(Editor *editor, FB_Facing facing)
{
    const char *name = member_name(editor, facing);
    const Clip *clip = name && editor->preview.compiled ? fb_find_clip(editor->preview.compiled, name) : NULL;
    char label[32];
    SDL_snprintf(label, sizeof label, "##%s", fb_facing_name(facing));
    UiCanvas canvas = fb_ui_begin_canvas(fb_facing_name(facing), (SDL_FPoint){ 0, 84 });
    fb_ui_fill(canvas.area, clip ? BACKDROP_COLOR : UI_WELL);
    if (clip)
        fb_draw_thumbnail(editor, clip, FB_FACING_NONE, (int)(SDL_GetTicks64() / 100 % (uint64_t)clip->frameCount),
                          fb_grow_box(canvas.area, -4));
    fb_ui_write((SDL_FPoint){ canvas.area.x + 5, canvas.area.y + 3 }, 0, UI_FAINT, fb_facing_name(facing));
    fb_ui_end_canvas();
    editor->isMoving |= clip != NULL;
    fb_ui_next_width(0);
    int choice = fb_name_field(editor, label, PART_SEQUENCE, name ? name : "(none)", "(none)");
    if (choice != NO_CHOICE)
        editor->dialogs.joining.members[facing] = choice == OTHER_CHOICE ? NONE : choice;
}

static void join(Editor *editor)
{
    Dialogs *dialogs = &editor->dialogs;
    FacingNames members = { 0 };
    for (int facing = 0; facing < FACING_COUNT; facing++)
        members.names[facing] = member_name(editor, (FB_Facing)facing);
    int sequence = fb_join_sequences(editor->document, dialogs->joining.name, &members);
    if (sequence >= 0) {
        fb_choose_animation(editor, sequence);
        dialogs->open = DIALOG_NONE;
    } else {
        SDL_utf8strlcpy(dialogs->message, FB_GetError(), sizeof dialogs->message);
    }
}

void fb_show_joining(Editor *editor)
{
    static const FB_Facing COMPASS[] = { FB_FACING_UP_LEFT,   FB_FACING_UP,   FB_FACING_UP_RIGHT,
                                         FB_FACING_LEFT,      FB_FACING_NONE, FB_FACING_RIGHT,
                                         FB_FACING_DOWN_LEFT, FB_FACING_DOWN, FB_FACING_DOWN_RIGHT };
    Joining *joining = &editor->dialogs.joining;
    if (!fb_ui_begin_dialog("Join facings", (SDL_FPoint){ 560, 0 }))
        return;
    fb_ui_paragraph(UI_FAINT, "Choose a sequence for two facings or more, to make one sequence that can turn. A side "
                              "that is left out is the other one, mirrored.");
    float width = floorf(fb_ui_room().w / 3) - 6;
    bool entered = false;
    for (int i = 0; i < (int)SDL_arraysize(COMPASS); i++) {
        if (i % 3)
            fb_ui_same_line();
        fb_ui_begin_panel(fb_facing_name(COMPASS[i]), (SDL_FPoint){ width, 122 }, UI_PLAIN);
        if (COMPASS[i]) {
            show_member(editor, COMPASS[i]);
        } else {
            fb_ui_gap();
            fb_ui_text(UI_FAINT, "Name of the new one");
            fb_ui_next_width(0);
            entered = fb_ui_live_field("##Joined name", joining->name, sizeof joining->name, "the new name");
        }
        fb_ui_end_panel();
    }
    if (editor->dialogs.message[0])
        fb_ui_paragraph(UI_ERROR, editor->dialogs.message);
    if (fb_ui_colored_button("Join", UI_CHOSEN) || entered || fb_ui_key_pressed(SDLK_RETURN, 0))
        join(editor);
    fb_ui_same_line();
    fb_cancel_button(editor, "Cancel");
    fb_ui_end_dialog();
}

/* Choosing the marks of the chosen sequence, and what the keys do to them. */
#include "Core/paths.h"
#include "Editor/editor_state.h"
#include "Formats/Bank/bank.h"

static const float LONG_NUDGE = 10;

FramePlace fb_chosen_place(const Editor *editor)
{
    return (FramePlace){ fb_chosen_sequence(editor), editor->preview.facing, SDL_max(fb_chosen_frame(editor), 0) };
}

const char *fb_event_type(const Editor *editor, Part event)
{
    const char *type = fb_field_text(editor->document, event, "type", "");
    return *type ? type : "gamelogic";
}

UiColor fb_event_color(const char *type)
{
    static const UiColor COLORS[] = { [EFFECT_NONE] = UI_ACCENT,
                                      [EFFECT_SOUND] = UI_GOOD,
                                      [EFFECT_HITBOX] = UI_ERROR,
                                      [EFFECT_VFX] = 0xC79BFFFF,
                                      [EFFECT_CANCEL] = UI_WARNING };
    return COLORS[fb_event_effect(&(FB_FrameEvent){ .type = type })];
}

static const char *section_caption(FB_AnimationSection section)
{
    if (section.sustain)
        return "held";
    return section.repeat > 1 ? "repeated" : fb_direction_names[section.direction];
}

static MarkLook look_of_range(Editor *editor, int sequence, Mark mark)
{
    const Clip *clip = fb_chosen_clip(editor);
    FB_Facing facing = editor->preview.facing;
    FB_FrameEvent range = fb_read_mark(editor->document, sequence, mark);
    bool isElsewhere = clip && fb_has_several_facings(editor->document, sequence) &&
                       !fb_is_box_for_facing(&range, clip->facings[facing].drawnFacing, facing);
    if (!range.type || isElsewhere)
        return (MarkLook){ 0 };
    if (mark.kind == MARK_SECTION)
        return (MarkLook){ "section", section_caption(fb_section(editor->document, sequence, mark.index)),
                           SECTION_COLOR };
    if (mark.kind == MARK_HURTBOX)
        return (MarkLook){ "hurtbox", range.type, HURTBOX_COLOR };
    const char *detail = range.sound ? fb_path_name(range.sound) : range.effect;
    return (MarkLook){ range.type, detail && *detail ? detail : range.type, fb_event_color(range.type) };
}

MarkLook fb_look_of_mark(Editor *editor, Mark mark)
{
    FramePlace place = fb_chosen_place(editor);
    if (mark.kind == MARK_NONE || place.sequence == NONE)
        return (MarkLook){ 0 };
    if (mark.kind == MARK_PIVOT)
        return (MarkLook){ "pivot", "pivot", HOTSPOT_COLOR };
    if (mark.kind == MARK_MOTION)
        return (MarkLook){ "motion", "motion", MOTION_COLOR };
    if (mark.kind != MARK_SOCKET)
        return look_of_range(editor, place.sequence, mark);
    const Clip *clip = fb_chosen_clip(editor);
    const Frame *frame = clip ? clip->facings[place.facing].frames : NULL;
    if (!frame || mark.index >= frame->socketCount)
        return (MarkLook){ 0 };
    return (MarkLook){ "socket", frame->sockets[mark.index].name, SOCKET_COLOR };
}

void fb_choose_mark(Editor *editor, Mark mark)
{
    FramePlace place = fb_chosen_place(editor);
    editor->chosen.mark = mark;
    editor->chosen.markHasKeys = true;
    if (mark.kind >= MARK_SECTION) {
        EventSpan span = fb_mark_span(editor->document, place.sequence, mark);
        place.frame = place.frame >= span.first && place.frame <= span.last ? place.frame : span.first;
    }
    if (mark.kind != MARK_NONE)
        fb_show_chosen_frame(editor, place.frame);
}

void fb_follow_marks(Editor *editor)
{
    if (!fb_look_of_mark(editor, editor->chosen.mark).kind)
        editor->chosen.mark = (Mark){ MARK_NONE, 0 };
    if (editor->timeline.grip != GRIP_NOTHING)
        editor->chosen.markHasKeys = false;
}

/* Whether Delete and the arrows are the mark's, and not the timeline's frames'. */
static bool has_chosen_mark(const Editor *editor)
{
    return editor->chosen.tab == TAB_SEQUENCES && editor->chosen.mark.kind != MARK_NONE && editor->chosen.markHasKeys;
}

bool fb_can_remove_mark(Mark mark)
{
    return mark.kind >= MARK_SOCKET && mark.kind <= MARK_EVENT;
}

void fb_remove_chosen_mark(Editor *editor)
{
    Mark mark = editor->chosen.mark;
    int sequence = fb_chosen_sequence(editor);
    bool removed = mark.kind == MARK_SOCKET
                       ? fb_remove_socket(editor->document, sequence, fb_look_of_mark(editor, mark).caption)
                       : fb_remove_mark(editor->document, sequence, mark);
    if (fb_attempt(editor, removed))
        editor->chosen.mark = (Mark){ MARK_NONE, 0 };
}

/* Until one is chosen, the widest: a pivot that moved for less would make the character jump as it changed or turned.
 */
PivotScope fb_pivot_scope(Editor *editor)
{
    FramePlace place = fb_chosen_place(editor);
    if (editor->stage.hasPivotScope && fb_has_pivot_scope(editor->document, place, editor->stage.pivotScope))
        return editor->stage.pivotScope;
    if (fb_has_pivot_scope(editor->document, place, PIVOT_OF_BANK))
        return PIVOT_OF_BANK;
    return fb_has_pivot_scope(editor->document, place, PIVOT_OF_SHEET) ? PIVOT_OF_SHEET : PIVOT_OF_SEQUENCE;
}

/* The picture stays where it is in the window, and the pivot moves over it. */
static bool move_pivot(Editor *editor, SDL_FPoint by, bool oneFrame)
{
    CanvasView *view = &editor->stage.view;
    SDL_FPoint mirroring = fb_preview_mirroring(&editor->preview, fb_chosen_clip(editor));
    if (!fb_move_pivot(editor->document, fb_chosen_place(editor), oneFrame ? PIVOT_OF_FRAME : fb_pivot_scope(editor),
                       by))
        return false;
    view->center = fb_subtract(view->center, fb_multiply(by, mirroring));
    return true;
}

static bool move(Editor *editor, Mark mark, SDL_FPoint by, bool oneFrame)
{
    Document *document = editor->document;
    FramePlace place = fb_chosen_place(editor);
    Reach reach = oneFrame ? REACH_ONE_FRAME : REACH_CARRY;
    if (mark.kind == MARK_PIVOT)
        return move_pivot(editor, by, oneFrame);
    if (mark.kind == MARK_MOTION)
        return fb_set_motion_at(document, place, fb_add(fb_motion_at(document, place), by));
    if (mark.kind == MARK_SOCKET) {
        const char *name = fb_look_of_mark(editor, mark).caption;
        return fb_set_socket_point(document, place, name, fb_add(fb_socket_point(document, place, name), by), reach);
    }
    SDL_FRect box = fb_mark_box(document, place, mark);
    return fb_set_mark_box(document, place, mark, (SDL_FRect){ box.x + by.x, box.y + by.y, box.w, box.h }, reach);
}

void fb_move_mark(Editor *editor, Mark mark, SDL_FPoint by, bool oneFrame)
{
    if (fb_chosen_clip(editor) && fb_look_of_mark(editor, mark).kind)
        fb_attempt(editor, move(editor, mark, by, oneFrame));
}

static SDL_FPoint arrow_pressed(int modifiers, float distance)
{
    int across = fb_ui_key_pressed(SDLK_RIGHT, modifiers) - fb_ui_key_pressed(SDLK_LEFT, modifiers);
    int down = fb_ui_key_pressed(SDLK_DOWN, modifiers) - fb_ui_key_pressed(SDLK_UP, modifiers);
    return (SDL_FPoint){ (float)across * distance, (float)down * distance };
}

static bool take_nudge(Editor *editor)
{
    Mark mark = editor->chosen.mark;
    const Clip *clip = fb_chosen_clip(editor);
    bool hasPlace = mark.kind <= MARK_SOCKET || fb_is_box_mark(editor->document, fb_chosen_sequence(editor), mark);
    if (!clip || !hasPlace)
        return false;
    SDL_FPoint by = fb_add(arrow_pressed(0, 1), arrow_pressed(KMOD_SHIFT, LONG_NUDGE));
    if (by.x == 0 && by.y == 0)
        return false;
    fb_show_chosen_frame(editor, fb_chosen_place(editor).frame);
    fb_move_mark(editor, mark, fb_multiply(by, fb_preview_mirroring(&editor->preview, clip)), false);
    return true;
}

static bool take_tool_key(Editor *editor)
{
    static const SDL_Keycode KEYS[] = { [NEW_HITBOX] = SDLK_h, [NEW_HURTBOX] = SDLK_b, [NEW_SOCKET] = SDLK_s };
    for (int tool = NEW_HITBOX; tool <= NEW_SOCKET; tool++) {
        if (fb_ui_key_pressed(KEYS[tool], 0)) {
            editor->stage.tool = (NewMark)tool;
            return true;
        }
    }
    bool pivot = fb_ui_key_pressed(SDLK_p, 0);
    if (!pivot && !fb_ui_key_pressed(SDLK_m, 0))
        return false;
    fb_choose_mark(editor, (Mark){ pivot ? MARK_PIVOT : MARK_MOTION, 0 });
    return true;
}

bool fb_take_mark_keys(Editor *editor)
{
    if (editor->chosen.tab != TAB_SEQUENCES)
        return false;
    if (fb_ui_key_pressed(SDLK_ESCAPE, 0)) {
        if (editor->stage.tool == NEW_NOTHING && editor->stage.held.mark.kind == MARK_NONE)
            editor->chosen.mark = (Mark){ MARK_NONE, 0 };
        editor->stage.tool = NEW_NOTHING;
        editor->stage.held = (Handle){ 0 };
        editor->lanes.holding = false;
        return true;
    }
    if (take_tool_key(editor))
        return true;
    if (!has_chosen_mark(editor))
        return false;
    if (!fb_ui_key_pressed(SDLK_DELETE, 0) && !fb_ui_key_pressed(SDLK_BACKSPACE, 0))
        return take_nudge(editor);
    if (editor->chosen.mark.kind >= MARK_SOCKET)
        fb_remove_chosen_mark(editor);
    return true;
}

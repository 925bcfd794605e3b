/* Where the states lie in the diagram. Until one is placed by hand, they are laid out afresh as they come and go. */
#include "Core/geometry.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/graph_edits.h"
#include "Editor/Model/json_values.h"
#include "Formats/Bank/bank_values.h"

enum { MOST_IN_A_RING = 14 };

static const SDL_FPoint GRID_PITCH = { 260, 150 };

/* ANY is no state, so its place is kept in the graph. */
static Part holder_of_position(int state)
{
    return (Part){ state == ANY_STATE ? PART_GRAPH : PART_STATE, state, 0 };
}

static const char *position_key(int state)
{
    return state == ANY_STATE ? "anyPosition" : "position";
}

/* On a ring, no arrow passes behind a third state. ANY is at its top left. */
static SDL_FPoint laid_out(int place, int count)
{
    if (count > MOST_IN_A_RING) {
        int columns = (int)ceil(sqrt(count));
        int row = place / columns;
        return (SDL_FPoint){ ((float)(place % columns) + (float)(row % 2) / 2) * GRID_PITCH.x,
                             (float)row * GRID_PITCH.y };
    }
    SDL_FPoint radii = { fmaxf(330, 52 * (float)count), fmaxf(190, 34 * (float)count) };
    SDL_FPoint way = fb_rotate((SDL_FPoint){ 1, 0 }, 225 + 360 * (float)place / (float)SDL_max(count, 4));
    return (SDL_FPoint){ roundf(way.x * radii.x), roundf(way.y * radii.y) };
}

static const json_t *stored_position(const json_t *root, int state)
{
    return fb_value_of(fb_part_json(root, holder_of_position(state)), position_key(state));
}

SDL_FPoint fb_state_position(const Document *document, int state)
{
    return fb_read_point(fb_quietly(stored_position(document->bank.json, state)),
                         laid_out(state + 1, fb_count_parts(document, PART_STATE, 0) + 1));
}

bool fb_has_placed_states(const Document *document)
{
    for (int state = ANY_STATE; state < fb_count_parts(document, PART_STATE, 0); state++)
        if (stored_position(document->bank.json, state))
            return true;
    return false;
}

static bool write_position(Edit *edit, int state, SDL_FPoint position)
{
    json_t *holder = fb_edit_part(edit, holder_of_position(state));
    return holder && fb_json_set(holder, position_key(state), fb_new_tidy_point(position));
}

/* So that the others stay where they are seen to be. */
static bool pin_states(Edit *edit)
{
    for (int state = ANY_STATE; state < fb_count_parts(edit->document, PART_STATE, 0); state++)
        if (!stored_position(edit->root, state) &&
            json_is_object(fb_part_json(edit->root, holder_of_position(state))) &&
            !write_position(edit, state, fb_state_position(edit->document, state)))
            return false;
    return true;
}

bool fb_set_state_position(Document *document, int state, SDL_FPoint position)
{
    if (!fb_check_point(position) || !fb_require_part(document->bank.json, holder_of_position(state)))
        return false;
    Edit edit = fb_begin_edit(document, "Move state");
    return fb_finish_edit(&edit, pin_states(&edit) && write_position(&edit, state, position));
}

bool fb_arrange_states(Document *document)
{
    Edit edit = fb_begin_edit(document, "Arrange states");
    bool ok = true;
    for (int state = ANY_STATE; ok && state < fb_count_parts(document, PART_STATE, 0); state++)
        if (stored_position(edit.root, state))
            ok = json_object_del(fb_edit_part(&edit, holder_of_position(state)), position_key(state)) == 0;
    return fb_finish_edit(&edit, ok);
}

/* Under all the others, and out of line with the lowest. */
static SDL_FPoint free_position(const Document *document)
{
    SDL_FPoint lowest = fb_state_position(document, ANY_STATE);
    int count = fb_count_parts(document, PART_STATE, 0);
    for (int state = 0; state < count; state++)
        if (fb_state_position(document, state).y > lowest.y)
            lowest = fb_state_position(document, state);
    return fb_add(lowest, (SDL_FPoint){ count % 2 ? GRID_PITCH.x : -GRID_PITCH.x, GRID_PITCH.y });
}

int fb_add_state(Document *document, const char *name, const char *animation, const SDL_FPoint *position)
{
    name = name ? name : animation;
    bool isPlaced = position || fb_has_placed_states(document);
    SDL_FPoint place = position ? *position : free_position(document);
    json_t *freeName = fb_check_point(place) ? fb_free_name(document, NULL, PART_STATE, name) : NULL;
    if (!freeName)
        return -1;
    Edit edit = fb_begin_edit(document, "Add state");
    json_t *state =
        json_pack("{s:o, s:o}", "name", freeName, "animationName", fb_json_new_text(animation ? animation : name));
    if (isPlaced)
        state = fb_json_if(pin_states(&edit) && fb_json_set(state, "position", fb_new_tidy_point(place)), state);
    return fb_finish_with_part(&edit, PART_STATE, 0, state);
}

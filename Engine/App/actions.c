#include "App/engine.h"

#include <flipbook/actions.h>

enum { MAX_CONTROLS = 16 };

typedef struct Action {
    int buttons[MAX_CONTROLS];
    int buttonCount;
} Action;

static uint64_t key_of(int player, uint32_t nameNumber)
{
    return (uint64_t)(uint32_t)player << 32 | nameNumber;
}

static bool read_action(const FB_ActionDef *def, int controller, Action *action)
{
    if (!def->name || !*def->name)
        return FAIL("an action needs a name");
    action->buttonCount = fb_list_length(def->controls);
    if (action->buttonCount > MAX_CONTROLS)
        return FAIL("action \"%s\" has %d controls, past the limit of %d", def->name, action->buttonCount,
                    MAX_CONTROLS);
    for (int i = 0; i < action->buttonCount; i++) {
        action->buttons[i] = fb_find_control(def->controls[i], controller);
        if (action->buttons[i] == NO_BUTTON)
            return FAIL_IN("action \"%s\"", def->name);
    }
    return true;
}

static bool check_bindings(const FB_BindingsDef *def)
{
    if (!def)
        return FAIL("there are no actions to bind");
    if ((unsigned)def->controller >= FB_MAX_CONTROLLERS)
        return FAIL("controller %d is out of range, 0 to %d", def->controller, FB_MAX_CONTROLLERS - 1);
    if (!fb_check_array("actions", def->actions, def->actionCount))
        return false;
    for (int i = 0; i < def->actionCount; i++)
        if (!read_action(&def->actions[i], def->controller, &(Action){ 0 }))
            return false;
    return true;
}

static Action *find_or_add_action(ActionTable *table, int player, const char *name)
{
    uint32_t nameNumber = fb_add_name(&table->names, name);
    if (!nameNumber)
        return NULL;
    uint32_t number = fb_id_map_get(&table->numbers, key_of(player, nameNumber));
    if (number)
        return &table->actions.items[number - 1];
    int place = table->actions.count;
    if (!ARRAY_RESERVE(table->actions, place + 1) ||
        !fb_id_map_set(&table->numbers, key_of(player, nameNumber), (uint32_t)place + 1))
        return NULL;
    table->actions.count++;
    fb_forget_hints(&table->hints);
    return &table->actions.items[place];
}

/* A control that goes down or up changes nothing while another holds the action down. */
static bool has_changed(const Action *action, const FB_Input *input, const uint32_t *changes)
{
    bool changed = false;
    for (int i = 0; i < action->buttonCount; i++) {
        int button = action->buttons[i];
        if (fb_has_bit(input->down, button) && !fb_has_bit(input->pressed, button))
            return false;
        changed |= fb_has_bit(changes, button);
    }
    return changed;
}

static bool note_presses(FB_Scene *scene)
{
    const FB_Engine *engine = FB_GetSceneEngine(scene);
    const ActionTable *table = &engine->actions;
    SceneState *state = &scene->state;
    if (!HEAP_RESERVE(&scene->heap, state->pressTimes, table->actions.count))
        return false;
    while (state->pressTimes.count < table->actions.count)
        state->pressTimes.items[state->pressTimes.count++] = NO_PRESS;

    const FB_Input *input = &engine->input.seen;
    for (int i = 0; i < table->actions.count; i++)
        if (has_changed(&table->actions.items[i], input, input->pressed))
            state->pressTimes.items[i] = state->time;
    return true;
}

bool FB_BindActions(FB_Engine *engine, const FB_BindingsDef *def)
{
    if (!engine)
        return false;
    if (!check_bindings(def))
        return fb_complain(&engine->world);
    engine->world.NotePresses = note_presses;
    for (int i = 0; i < def->actionCount; i++) {
        Action *action = find_or_add_action(&engine->actions, def->player, def->actions[i].name);
        if (!action)
            return fb_complain(&engine->world);
        read_action(&def->actions[i], def->controller, action);
    }
    return true;
}

void fb_free_actions(ActionTable *table)
{
    ARRAY_FREE(table->actions);
    fb_free_names(&table->names);
    fb_free_id_map(&table->numbers);
    fb_free_hint_cache(&table->hints);
}

static void offer_actions(Suggestion *suggestion, const void *owner)
{
    const Names *names = owner;
    for (int i = 0; i < names->texts.count; i++)
        fb_offer_name(suggestion, names->texts.items[i]);
}

static const Action *asked_action(FB_Engine *engine, int player, const char *name)
{
    if (!engine)
        return NULL;
    ActionTable *table = &engine->actions;
    const char *typed = name ? name : "";
    uint32_t nameNumber = fb_find_name(&table->names, typed);
    uint32_t number = fb_id_map_get(&table->numbers, key_of(player, nameNumber));
    if (number)
        return &table->actions.items[number - 1];
    const char *hint = nameNumber ? "" : fb_cached_hint(&table->hints, typed, offer_actions, &table->names);
    fb_set_error("player %d has no action \"%s\"%s: see FB_BindActions", player, typed, hint);
    fb_complain(&engine->world);
    return NULL;
}

bool FB_IsActionDown(FB_Engine *engine, int player, const char *action)
{
    const Action *asked = asked_action(engine, player, action);
    for (int i = 0; asked && i < asked->buttonCount; i++)
        if (fb_has_bit(fb_held_input(&engine->input)->down, asked->buttons[i]))
            return true;
    return false;
}

bool FB_WasActionPressed(FB_Engine *engine, int player, const char *action)
{
    const Action *asked = asked_action(engine, player, action);
    return asked && has_changed(asked, &engine->input.seen, engine->input.seen.pressed);
}

bool FB_WasActionReleased(FB_Engine *engine, int player, const char *action)
{
    const Action *asked = asked_action(engine, player, action);
    return asked && has_changed(asked, &engine->input.seen, engine->input.seen.released);
}

static float strength_of(FB_Engine *engine, int player, const char *action)
{
    const Action *asked = asked_action(engine, player, action);
    float strength = 0;
    for (int i = 0; asked && i < asked->buttonCount; i++)
        strength = fmaxf(strength, fb_button_strength(fb_held_input(&engine->input), asked->buttons[i]));
    return strength;
}

float FB_GetActionAxis(FB_Engine *engine, int player, const char *negative, const char *positive)
{
    float against = negative ? strength_of(engine, player, negative) : 0;
    return strength_of(engine, player, positive) - against;
}

bool FB_TakeActionPress(FB_Engine *engine, int player, const char *action, double seconds)
{
    const Action *asked = asked_action(engine, player, action);
    FB_Scene *scene = asked ? FB_GetActiveScene(engine) : NULL;
    if (!scene)
        return false;
    Ticks patience = 0;
    if (!fb_span_ticks("a buffer", seconds, &patience))
        return fb_complain(&engine->world);
    ptrdiff_t place = asked - engine->actions.actions.items;
    if (place >= scene->state.pressTimes.count)
        return false;
    int64_t *pressTime = &scene->state.pressTimes.items[place];
    if (*pressTime == NO_PRESS || scene->state.time - *pressTime > patience)
        return false;
    *pressTime = NO_PRESS;
    return true;
}

const char *FB_GetPressedControl(FB_Engine *engine, int *controller)
{
    if (controller)
        *controller = -1;
    for (int button = 0; engine && button < BUTTON_COUNT; button++) {
        if (!fb_has_bit(engine->input.seen.pressed, button) ||
            !fb_name_control(button, &engine->actions.pressedControl))
            continue;
        if (controller)
            *controller = fb_controller_of(button);
        return engine->actions.pressedControl.text;
    }
    return NULL;
}

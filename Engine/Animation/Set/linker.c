#include "Animation/Set/linker.h"

#include "Animation/Set/clip_compiler.h"
#include "Animation/Set/set.h"

#include <string.h>

enum { MAX_WARNINGS = 50 };

static const uint32_t END_OF_LIST = UINT32_MAX;

static uint64_t list_of(uint32_t nameNumber)
{
    return (uint64_t)nameNumber << 32;
}

static bool note_user(NameUsers *users, const char *name, FB_AnimationId user)
{
    uint64_t list = list_of(fb_add_name(&users->names, name));
    if (!list)
        return false;
    if (fb_id_map_get(&users->lists, list | user))
        return true;
    uint32_t first = fb_id_map_get(&users->lists, list);
    if (!fb_id_map_set(&users->lists, list | user, first ? first : END_OF_LIST))
        return false;
    if (fb_id_map_set(&users->lists, list, user))
        return true;
    fb_id_map_remove(&users->lists, list | user);
    return false;
}

void fb_mark_users_pending(const Linker *linker, const NameUsers *users, const char *name)
{
    uint64_t list = list_of(fb_find_name(&users->names, name));
    uint32_t user = fb_id_map_get(&users->lists, list);
    for (; user && user != END_OF_LIST; user = fb_id_map_get(&users->lists, list | user))
        if (fb_recipe(linker->recipes, user))
            fb_mark_pending(linker->recipes, user);
}

void fb_free_name_users(NameUsers *users)
{
    fb_free_names(&users->names);
    fb_free_id_map(&users->lists);
}

static FB_AnimationId find_id(const Linker *linker, const char *name)
{
    FB_AnimationId id = fb_find_name(&linker->set->names, name);
    return fb_recipe(linker->recipes, id) ? id : 0;
}

/* A mistake is met again after each change to the set, until it is mended, so its hint is kept. */
static const char *suggest(const Linker *linker, Suggestion *suggestion, bool isMistake)
{
    if (isMistake && linker->recipes == &linker->set->recipes)
        return fb_hint_for_animation(linker->set, suggestion->typed);
    fb_offer_animations(linker->set, linker->recipes, suggestion);
    return fb_suggestion_hint(suggestion);
}

static const char *describe_origin(const Recipe *recipe)
{
    if (recipe->source->Read)
        return recipe->source->file.path;
    return recipe->definition->from ? recipe->definition->from : fb_first_file(recipe->definition);
}

/* A name in a file is only a warning, because the file may be meant for sets that code adds more to. */
static bool resolve(Linker *linker, const Clip *clip, const char *verb, const char *name, bool fromFile,
                    FB_AnimationId *id)
{
    if (!note_user(&linker->set->nameUsers, name, clip->id))
        return false;
    *id = find_id(linker, name);
    if (*id)
        return true;

    /* Each hint takes a pass over the names, and the log has an end. */
    const Recipe *recipe = fb_recipe(linker->recipes, clip->id);
    bool tolerated = fromFile || linker->lenient || recipe->accepted;
    if (tolerated && ++linker->warningCount > MAX_WARNINGS)
        return true;
    Suggestion suggestion = { .typed = name };
    fb_set_error("animation \"%s\" %s \"%s\", which does not exist%s; it is made from %s", clip->name, verb, name,
                 suggest(linker, &suggestion, !tolerated), describe_origin(recipe));
    if (!tolerated)
        return false;
    fb_log_set_error(linker->set);
    return true;
}

void fb_finish_linking(const Linker *linker)
{
    if (linker->warningCount <= MAX_WARNINGS)
        return;
    fb_set_error("%d more names of animations that do not exist are not listed; `flipbook check` lists a file's",
                 linker->warningCount - MAX_WARNINGS);
    fb_log_set_error(linker->set);
}

static bool link_block_rule(Linker *linker, Clip *clip, const char *name, bool fromFile)
{
    if (strcmp(name, "*") == 0) {
        clip->blocksAll = true;
        return true;
    }
    /* An animation's own name can begin with "!". */
    if (*name == '!' && !note_user(&linker->set->nameUsers, name, clip->id))
        return false;
    BlockRule rule = { .exempt = *name == '!' && !find_id(linker, name) };
    if (!resolve(linker, clip, rule.exempt ? "exempts" : "blocks", name + rule.exempt, fromFile, &rule.id))
        return false;
    if (rule.id)
        clip->blockRules[clip->blockRuleCount++] = rule;
    return true;
}

/* A file's reader has warned of these in its own words. */
static void warn_if_idle(const Linker *linker, const Clip *clip, const ClipEvent *event)
{
    const FB_FrameEvent *def = &event->def;
    if (event->effect == EFFECT_CANCEL && !def->frameCount)
        fb_set_error("animation \"%s\": a cancel window is a range, so without a frameCount it never opens",
                     clip->name);
    else if (event->effect == EFFECT_HITBOX && !def->frameBoxes && (def->box.w == 0 || def->box.h == 0))
        fb_set_error("animation \"%s\": the hitbox on frame %d has no box, so it hits nothing", clip->name, def->frame);
    else
        return;
    fb_log_set_error(linker->set);
}

static bool link_events(Linker *linker, const Recipe *recipe, const Clip *clip)
{
    for (int i = 0; i < clip->ownEventCount; i++) {
        bool fromFile = recipe->source->Read && i < recipe->definition->eventCount;
        if (!fromFile)
            warn_if_idle(linker, clip, &clip->events[i]);
        FB_AnimationId allowed = 0;
        for (const char *const *name = clip->events[i].def.allow; name && *name; name++)
            if (!resolve(linker, clip, "allows", *name, fromFile, &allowed))
                return false;
    }
    return true;
}

static bool note_origins(Linker *linker, const FB_AnimationData *animation, FB_AnimationId id)
{
    for (int i = 0; i <= animation->variantCount; i++) {
        const char *origin = fb_origin_name(animation, i);
        if (origin && !note_user(&linker->set->borrowers, origin, id))
            return false;
    }
    return true;
}

bool fb_link_clip(Linker *linker, Clip *clip)
{
    const Recipe *recipe = fb_recipe(linker->recipes, clip->id);
    if (!note_origins(linker, recipe->definition, clip->id) || !link_events(linker, recipe, clip))
        return false;

    FB_AnimationData data = fb_amended_rules(recipe);
    const char *next = data.nextAnimation;
    bool nextFromFile = recipe->source->Read && next == recipe->definition->nextAnimation;
    if (next && *next && !resolve(linker, clip, "has the nextAnimation", next, nextFromFile, &clip->next))
        return false;

    bool blocksFromFile = recipe->source->Read && data.animsToBlock == recipe->definition->animsToBlock;
    int count = fb_list_length(data.animsToBlock);
    clip->blockRules = ARENA_NEW(&clip->arena, BlockRule, count);
    if (!clip->blockRules)
        return false;
    for (int i = 0; i < count; i++)
        if (!link_block_rule(linker, clip, data.animsToBlock[i], blocksFromFile))
            return false;
    return true;
}

bool fb_link_graph(const Linker *linker, Graph *graph)
{
    for (int i = 0; i < graph->def.stateCount; i++) {
        const FB_GraphState *state = &graph->def.states[i];
        FB_AnimationId id = find_id(linker, state->animation);
        if (!id) {
            Suggestion suggestion = { .typed = state->animation };
            return FAIL("state \"%s\" plays \"%s\", which does not exist%s", state->name, state->animation,
                        suggest(linker, &suggestion, true));
        }
        graph->animations[i] = id;
    }
    return true;
}

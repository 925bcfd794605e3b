#include "Scene/character.h"

#include "Animation/set.h"
#include "Scene/listeners.h"
#include "Scene/loaded_sets.h"

void fb_inherit_callbacks(Callbacks *callbacks, const Callbacks *from)
{
    callbacks->Update = callbacks->Update ? callbacks->Update : from->Update;
    callbacks->OnAnimationEvent = callbacks->OnAnimationEvent ? callbacks->OnAnimationEvent : from->OnAnimationEvent;
    callbacks->OnCollisionEnter = callbacks->OnCollisionEnter ? callbacks->OnCollisionEnter : from->OnCollisionEnter;
    callbacks->OnCollisionExit = callbacks->OnCollisionExit ? callbacks->OnCollisionExit : from->OnCollisionExit;
    callbacks->OnHitDealt = callbacks->OnHitDealt ? callbacks->OnHitDealt : from->OnHitDealt;
    callbacks->OnHitTaken = callbacks->OnHitTaken ? callbacks->OnHitTaken : from->OnHitTaken;
}

static const char *class_name(const FB_CharacterClass *def)
{
    return def && def->name ? def->name : "Character";
}

static bool is_own_ancestor(const FB_CharacterClass *def)
{
    for (const FB_CharacterClass *fast = def; fast && fast->parent;) {
        def = def->parent;
        fast = fast->parent->parent;
        if (def == fast)
            return true;
    }
    return false;
}

static ClassInfo inherit(const FB_CharacterClass *def, const ClassInfo *parent)
{
    static const ClassInfo ROOT;
    const ClassInfo *from = parent ? parent : &ROOT;
    size_t offset = (from->totalDataSize + MAX_ALIGNMENT - 1) / MAX_ALIGNMENT * MAX_ALIGNMENT;
    ClassInfo info = { .def = def,
                       .parent = parent,
                       .name = class_name(def),
                       .dataOffset = offset,
                       .totalDataSize = def->dataSize ? offset + def->dataSize : from->totalDataSize,
                       .callbacks = { def->Update, def->OnAnimationEvent, def->OnCollisionEnter, def->OnCollisionExit,
                                      def->OnHitDealt, def->OnHitTaken },
                       .defaultSprite = def->defaultSprite.file ? def->defaultSprite : from->defaultSprite,
                       .collision = def->collision ? *def->collision : from->collision,
                       .palette = def->colorSwaps ? (Palette){ def->colorSwaps, def->colorSwapCount } : from->palette };
    fb_inherit_callbacks(&info.callbacks, &from->callbacks);
    return info;
}

static ClassInfo *describe_class(World *world, const FB_CharacterClass *def)
{
    uint32_t number = fb_id_map_get(&world->classNumbers, (uintptr_t)def);
    if (number)
        return world->classes.items[number - 1];
    if (is_own_ancestor(def) || def->dataSize > SDL_MAX_SINT32) {
        fb_set_error("%s: %s", class_name(def),
                     is_own_ancestor(def) ? "its parents go round in a circle" : "its dataSize is over 2 GiB");
        return NULL;
    }
    const ClassInfo *parent = def->parent ? describe_class(world, def->parent) : NULL;
    ClassInfo *info = parent || !def->parent ? NEW(ClassInfo) : NULL;
    if (!info || !ARRAY_RESERVE(world->classes, world->classes.count + 1) ||
        !fb_id_map_set(&world->classNumbers, (uintptr_t)def, (uint32_t)world->classes.count + 1)) {
        SDL_free(info);
        return NULL;
    }
    *info = inherit(def, parent);
    return world->classes.items[world->classes.count++] = info;
}

static bool create_animations(FB_AnimationSet *set, const ClassInfo *info)
{
    const FB_CharacterClass *def = info->def;
    return (!info->parent || create_animations(set, info->parent)) &&
           (!def->animationFile || FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = def->animationFile })) &&
           fb_run_create_animations(set, def->CreateAnimations);
}

static bool load_default_sprite(World *world, ClassInfo *info)
{
    FB_SpriteData sprite = info->defaultSprite;
    if (!sprite.colorSwaps) {
        sprite.colorSwaps = info->palette.swaps;
        sprite.colorSwapCount = info->palette.count;
    }
    info->still = sprite.file ? fb_load_still(world, &sprite) : NULL;
    return info->still || !sprite.file || FAIL_IN("%s", info->name);
}

const ClassInfo *fb_load_class(World *world, const FB_CharacterClass *def)
{
    ClassInfo *info = describe_class(world, def);
    if (!info || info->animations)
        return info;
    if (info->loading) {
        fb_set_error("%s: it cannot be created from its own CreateAnimations", info->name);
        return NULL;
    }
    info->loading = true;
    FB_AnimationSet *set =
        load_default_sprite(world, info) ? fb_create_set(world->images, def->name, info->palette) : NULL;
    bool ok = set && create_animations(set, info) && FB_CheckAnimationSet(set) && fb_keep_set(world, set, NULL);
    info->loading = false;
    if (!ok) {
        fb_release_set(set);
        return NULL;
    }
    info->animations = set;
    return info;
}

void fb_free_classes(World *world)
{
    for (int i = 0; i < world->classes.count; i++)
        SDL_free(world->classes.items[i]);
    ARRAY_FREE(world->classes);
    fb_free_id_map(&world->classNumbers);
}

/* Every Init runs even if an earlier one destroys the object, because every Destroy will. */
static void init_from_eldest(FB_GameObject self, const ClassInfo *info)
{
    if (!info)
        return;
    init_from_eldest(self, info->parent);
    if (info->def->Init)
        info->def->Init(self);
}

void fb_init_character(Object *object)
{
    init_from_eldest(fb_handle_of(object), object->classInfo);
}

void fb_end_character(Object *object)
{
    for (const ClassInfo *info = object->classInfo; info; info = info->parent)
        if (info->def->Destroy)
            info->def->Destroy(fb_handle_of(object));
}

FB_GameObject FB_CreateCharacter(FB_Scene *scene, const FB_CharacterClass *characterClass, const FB_GameObjectDef *def)
{
    if (scene && !characterClass)
        fb_set_error("a Character needs a class");
    FB_GameObjectDef withClass = def ? *def : (FB_GameObjectDef){ 0 };
    withClass.characterClass = characterClass;
    return FB_CreateGameObject(characterClass ? scene : NULL, &withClass);
}

static const ClassInfo *find_ancestor(const Object *object, const FB_CharacterClass *def)
{
    const ClassInfo *info = object ? object->classInfo : NULL;
    while (info && info->def != def)
        info = info->parent;
    return info;
}

static const ClassInfo *require_ancestor(const Object *object, const FB_CharacterClass *def)
{
    const ClassInfo *info = find_ancestor(object, def);
    if (object && !info)
        fb_set_error_parts(fb_object_name(object), " is not a ", class_name(def));
    return info;
}

bool FB_IsA(FB_GameObject object, const FB_CharacterClass *characterClass)
{
    return find_ancestor(fb_readable_object(object, 0), characterClass) != NULL;
}

void *FB_GetCharacterData(FB_GameObject object, const FB_CharacterClass *characterClass)
{
    const Object *owner = fb_readable_object(object, 0);
    const ClassInfo *info = find_ancestor(owner, characterClass);
    if (info && characterClass->dataSize)
        return (char *)owner->classData + info->dataOffset;
    if (require_ancestor(owner, characterClass))
        fb_set_error("%s has no data: its dataSize is 0", class_name(characterClass));
    return NULL;
}

/* `message` is NULL for an Update. */
static bool run_as(const Object *object, const FB_CharacterClass *ancestor, const Message *message, double dt)
{
    const ClassInfo *info = require_ancestor(object, ancestor);
    if (!info)
        return object && fb_complain(object->scene->world);
    World *world = object->scene->world;
    world->callbackDepth++;
    if (message)
        fb_call(&info->callbacks, fb_handle_of(object), message);
    else if (info->callbacks.Update)
        info->callbacks.Update(fb_handle_of(object), dt);
    world->callbackDepth--;
    return true;
}

bool FB_UpdateAs(FB_GameObject object, const FB_CharacterClass *ancestor, double dt)
{
    return run_as(fb_living_object(object, 0), ancestor, NULL, dt);
}

bool FB_HandleAnimationEventAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_AnimationEvent *event)
{
    if (!event)
        return FAIL("there is no event to handle");
    const Object *owner =
        event->kind == FB_ANIMATION_RANGE_END ? fb_readable_object(object, 0) : fb_living_object(object, 0);
    return run_as(owner, ancestor, &(Message){ .kind = MESSAGE_ANIMATION, .event = event }, 0);
}

bool FB_HandleCollisionEnterAs(FB_GameObject object, const FB_CharacterClass *ancestor, FB_GameObject other)
{
    return run_as(fb_living_object(object, 0), ancestor, &(Message){ .kind = MESSAGE_ENTER, .other = other }, 0);
}

bool FB_HandleCollisionExitAs(FB_GameObject object, const FB_CharacterClass *ancestor, FB_GameObject other)
{
    return run_as(fb_living_object(object, 0), ancestor, &(Message){ .kind = MESSAGE_EXIT, .other = other }, 0);
}

static bool handle_hit_as(FB_GameObject object, const FB_CharacterClass *ancestor, MessageKind kind, const FB_Hit *hit)
{
    if (!hit)
        return FAIL("there is no hit to handle");
    return run_as(fb_living_object(object, 0), ancestor, &(Message){ .kind = kind, .hit = hit }, 0);
}

bool FB_HandleHitDealtAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_Hit *hit)
{
    return handle_hit_as(object, ancestor, MESSAGE_HIT_DEALT, hit);
}

bool FB_HandleHitTakenAs(FB_GameObject object, const FB_CharacterClass *ancestor, const FB_Hit *hit)
{
    return handle_hit_as(object, ancestor, MESSAGE_HIT_TAKEN, hit);
}

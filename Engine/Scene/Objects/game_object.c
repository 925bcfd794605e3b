/* Making objects, and what can be asked of any of them. */
#include "Scene/Collision/collision_component.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Components/sprite_component.h"
#include "Scene/Components/transform.h"
#include "Scene/Objects/character.h"
#include "Scene/Objects/lifetime.h"
#include "Scene/Objects/listeners.h"

static bool give_identity(Object *object, const FB_GameObjectDef *def)
{
    size_t dataSize = object->classInfo ? object->classInfo->totalDataSize : 0;
    object->classData = dataSize ? fb_allocate(1, dataSize) : NULL;
    if (dataSize && !object->classData)
        return false;
    if (!def->name && !def->userData && !def->id && !def->destroyWhenFinished && !def->OnAnimationEvent &&
        !def->OnCollisionEnter && !def->OnCollisionExit && !def->OnHitDealt && !def->OnHitTaken)
        return true;

    ObjectExtras *extras = fb_object_extras(object);
    if (!extras)
        return false;
    extras->userData = def->userData;
    extras->id = def->id;
    object->animation.playback.transient = def->destroyWhenFinished;
    extras->callbacks = (Callbacks){
        NULL, def->OnAnimationEvent, def->OnCollisionEnter, def->OnCollisionExit, def->OnHitDealt, def->OnHitTaken
    };
    extras->name = def->name ? fb_copy_string(def->name) : NULL;
    return extras->name || !def->name;
}

static bool give_sprite(Object *object, const FB_GameObjectDef *def)
{
    if (!fb_check_layer(def->layer) || !(fb_is_flip(def->flip) || FAIL("the flip is not an SDL_RendererFlip")))
        return false;
    object->sprite.layer = (int8_t)def->layer;
    object->sprite.flip = (uint8_t)def->flip;
    if (def->sprite.file)
        fb_set_default_still(object, fb_load_scene_still(&object->scene->assets, &def->sprite));
    else if (object->classInfo)
        fb_set_default_still(object, object->classInfo->still);
    return !def->sprite.file || object->sprite.defaultSprite;
}

static bool give_animation(Object *object, const FB_GameObjectDef *def)
{
    FB_AnimationSet *set = def->animationSet || !object->classInfo ? def->animationSet : object->classInfo->animations;
    if (!set)
        return !def->animation || FAIL("it has no animations to play \"%s\" from", def->animation);
    return fb_give_animations(object, set, def->animation);
}

static bool give_components(Object *object, const FB_GameObjectDef *def)
{
    object->transform = (Transform){ def->position, fb_scale_or_one(def->scale), def->size, def->rotation };
    const FB_CollisionDef *collision =
        def->collision || !object->classInfo ? def->collision : &object->classInfo->collision;
    return give_identity(object, def) && fb_check_transform(&object->transform) && fb_enroll(object, ROSTER_ALL) &&
           fb_review_listeners(object) && give_sprite(object, def) && give_animation(object, def) &&
           (!collision || fb_give_collider(object, collision));
}

static Object *create_object(FB_Scene *scene, const FB_GameObjectDef *def)
{
    if (scene->dying) {
        fb_set_error("cannot create an object: its scene is being destroyed");
        return NULL;
    }
    const ClassInfo *classInfo = def->characterClass ? fb_load_class(&scene->assets, def->characterClass) : NULL;
    Object *object = classInfo || !def->characterClass ? fb_take_slot(&scene->world->objects) : NULL;
    if (!object)
        return NULL;
    object->scene = scene;
    object->classInfo = classInfo;
    object->life = LIFE_ALIVE;
    object->sprite = NEW_SPRITE;
    object->animation.playback = NEW_PLAYBACK;
    if (!give_components(object, def)) {
        fb_prefix_error("%s", fb_object_name(object));
        fb_discard_object(object);
        return NULL;
    }
    fb_init_character(object);
    return object;
}

FB_GameObject FB_CreateGameObject(FB_Scene *scene, const FB_GameObjectDef *def)
{
    static const FB_GameObjectDef EMPTY;
    if (!scene)
        return (FB_GameObject){ 0 };
    scene->world->callbackDepth++;
    const Object *object = create_object(scene, def ? def : &EMPTY);
    scene->world->callbackDepth--;
    if (!object && !scene->dying)
        fb_complain(scene->world);
    return object ? fb_handle_of(object) : (FB_GameObject){ 0 };
}

bool FB_DestroyGameObject(FB_GameObject object)
{
    Object *doomed = fb_living_object(object, 0);
    if (doomed)
        fb_doom_object(doomed);
    return doomed != NULL;
}

bool FB_IsAlive(FB_GameObject object)
{
    const Object *found = fb_peek_object(object);
    return found && found->life == LIFE_ALIVE;
}

bool FB_IsSameGameObject(FB_GameObject a, FB_GameObject b)
{
    return a.engine == b.engine && a.index == b.index && a.generation == b.generation;
}

FB_Engine *FB_GetEngine(FB_GameObject object)
{
    return object.engine;
}

FB_Scene *FB_GetScene(FB_GameObject object)
{
    const Object *found = fb_readable_object(object, 0);
    return found ? found->scene : NULL;
}

void *FB_GetUserData(FB_GameObject object)
{
    const Object *found = fb_readable_object(object, 0);
    return found && found->extras ? found->extras->userData : NULL;
}

const char *FB_GetName(FB_GameObject object)
{
    const Object *found = fb_readable_object(object, 0);
    return found ? fb_object_name(found) : NULL;
}

static const char *given_name(const FB_Scene *scene, int place)
{
    const Object *object = fb_alive(scene, scene->rosters[ROSTER_ALL].items[place]);
    return object && object->extras ? object->extras->name : NULL;
}

FB_GameObject FB_FindGameObject(FB_Scene *scene, const char *name)
{
    if (!scene)
        return (FB_GameObject){ 0 };
    const Roster *all = &scene->rosters[ROSTER_ALL];
    for (int i = 0; name && i < all->count; i++)
        if (fb_same_text(given_name(scene, i), name))
            return fb_handle_of(fb_alive(scene, all->items[i]));
    Suggestion suggestion = { .typed = name ? name : "" };
    for (int i = 0; i < all->count; i++)
        fb_offer_name(&suggestion, given_name(scene, i));
    fb_set_error("there is no object \"%s\"%s", suggestion.typed, fb_suggestion_hint(&suggestion));
    return (FB_GameObject){ 0 };
}

/* Reading every result through, so that a dangling pointer or a number that is not finite is found at once. */
#include "cast.h"
#include "dice.h"

#include "Core/names.h"

#include <math.h>
#include <string.h>

static uint64_t digest;

uint64_t take_digest(void)
{
    uint64_t taken = digest;
    digest = 0;
    return taken;
}

void observe_bytes(const void *bytes, size_t size)
{
    digest = scramble(digest ^ fb_hash_bytes(bytes, size));
}

bool observe_number(double number)
{
    REQUIRE(isfinite(number), "it gave %g", number);
    observe_bytes(&number, sizeof number);
    return number != 0;
}

bool observe_text(const char *text)
{
    if (text)
        observe_bytes(text, strlen(text));
    return text != NULL;
}

bool observe_pointer(const void *pointer)
{
    return observe_number(pointer != NULL);
}

bool observe_point(SDL_FPoint point)
{
    bool x = observe_number(point.x);
    return observe_number(point.y) || x;
}

bool observe_box(SDL_FRect box)
{
    observe_point((SDL_FPoint){ box.x, box.y });
    REQUIRE(!(box.w < 0 || box.h < 0), "it gave a box of %g by %g", box.w, box.h);
    return observe_point((SDL_FPoint){ box.w, box.h });
}

bool observe_camera(FB_Camera camera)
{
    REQUIRE(camera.zoom > 0, "it gave a zoom of %g", camera.zoom);
    observe_number(camera.zoom);
    return observe_point(camera.position);
}

bool observe_object(FB_GameObject object)
{
    observe_number(object.index);
    observe_number(object.generation);
    meet_object(object);
    return object.engine != NULL;
}

bool observe_playback(FB_PlaybackInfo info)
{
    bool none = info.status == FB_STATUS_NONE;
    REQUIRE((unsigned)info.status <= FB_STATUS_STOPPED && none == !info.animation && none == !info.animationId,
            "the status %d does not fit the animation", (int)info.status);
    REQUIRE(none ? info.frame == -1 : info.frame >= 0 && info.frame < info.frameCount, "it shows frame %d of %d",
            info.frame, info.frameCount);
    const double amounts[] = { info.frameTimeLeft, info.time,        info.length - info.time,
                               info.freezeLeft,    info.queueLength, info.facing };
    for (size_t i = 0; i < SDL_arraysize(amounts); i++) {
        observe_number(amounts[i]);
        REQUIRE(amounts[i] >= 0, "it gave a time or count of %g", amounts[i]);
    }
    observe_number(info.speed);
    observe_number(info.sustaining);
    observe_number(info.frame);
    observe_text(info.finished);
    observe_text(info.state);
    return observe_text(info.animation);
}

void observe_frame_event(const FB_FrameEvent *event)
{
    REQUIRE(observe_text(event->type), "a frame event has no type");
    observe_text(event->sound);
    observe_text(event->effect);
    observe_text(event->socket);
    for (int i = 0; i < event->dataCount; i++) {
        observe_text(event->data[i].key);
        observe_text(event->data[i].text);
    }
    for (const char *const *name = event->allow; name && *name; name++)
        observe_text(*name);
}

void observe_event(const FB_AnimationEvent *event)
{
    observe_number(event->kind);
    REQUIRE(observe_text(event->animation) && event->animationId, "an event has no animation");
    REQUIRE(!event->object.engine != !event->animator, "an event needs an object or an animator, and not both");
    REQUIRE(!event->frameEvent == (event->kind < FB_ANIMATION_POINT), "an event's kind does not fit its frameEvent");
    if (event->frameEvent)
        observe_frame_event(event->frameEvent);
}

void observe_hitboxes(const FB_Hitbox *hitboxes, int count)
{
    for (int i = 0; hitboxes && i < count; i++) {
        observe_box(hitboxes[i].box);
        observe_frame_event(hitboxes[i].event);
    }
}

uint64_t fingerprint(Player player)
{
    uint64_t lapDigest = take_digest();
    SavedState saved = save_state(player);
    observe_bytes(saved.bytes, saved.size);
    FB_GameObject object = player.object;
    if (object.engine) {
        OBSERVE(FB_IsAlive(object));
        OBSERVE(FB_GetPosition(object));
        OBSERVE(FB_GetWorldPosition(object));
        OBSERVE(FB_GetScale(object));
        OBSERVE(FB_GetWorldSize(object));
        OBSERVE(FB_GetRotation(object));
        OBSERVE(FB_GetParent(object).index);
        OBSERVE(FB_GetSpriteFlip(object));
        OBSERVE(FB_GetSpriteOffset(object));
        OBSERVE(FB_GetCollisionBox(object));
        OBSERVE(FB_HasComponent(object, &FB_SpriteComponent));
    }
    uint64_t result = digest;
    digest = lapDigest;
    return result;
}

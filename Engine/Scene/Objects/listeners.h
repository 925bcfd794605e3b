/* Calling the game: an object's own callbacks, then its class's, then its components'. */
#ifndef FB_SCENE_OBJECTS_LISTENERS_H
#define FB_SCENE_OBJECTS_LISTENERS_H

#include "Scene/scene.h"

typedef enum MessageKind {
    MESSAGE_ANIMATION,
    MESSAGE_ENTER,
    MESSAGE_EXIT,
    MESSAGE_HIT_DEALT,
    MESSAGE_HIT_TAKEN,
    MESSAGE_CLASH
} MessageKind;

typedef struct Message {
    MessageKind kind;
    union {
        const FB_AnimationEvent *event;
        FB_GameObject other;
        const FB_Hit *hit;
    };
} Message;

/* Stops as soon as the object is destroyed, unless the message is the end of a range. */
void fb_tell(Object *object, const Message *message);
void fb_call(const Callbacks *callbacks, FB_GameObject self, const Message *message);

void fb_update_objects(FB_Scene *scene, double dt);

/* Works out from its callbacks what the object must be told of. */
bool fb_note_listeners(Object *object);

#endif

/* Enter and exit callbacks. Only changed colliders are looked at, and only in a scene where someone listens. */
#ifndef FB_SCENE_COLLISION_CONTACTS_H
#define FB_SCENE_COLLISION_CONTACTS_H

#include "Scene/Collision/scene_collision.h"
#include "Scene/Objects/listeners.h"

void fb_report_contacts(FB_Scene *scene);

/* Unless `self` has gone. */
void fb_tell_of_contact(FB_Scene *scene, ObjectRef self, ObjectRef other, MessageKind kind);

void fb_describe_contacts(FB_Scene *scene, TextBuffer *text);

#endif

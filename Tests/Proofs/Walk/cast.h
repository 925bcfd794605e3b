/* The things that a lap has made. A pointer leaves the cast before it is freed; a handle stays, and goes stale. */
#ifndef PROOFS_WALK_CAST_H
#define PROOFS_WALK_CAST_H

#include "walk.h"

typedef enum Role { ENGINE, SCENE, SET, ANIMATOR, FONT, PAINTER, BANK, CHECKPOINT, ROLE_COUNT } Role;

typedef struct Member {
    void *pointer;
    FB_Engine *owner; /* which frees it; NULL if the walk must */
    long lastUsed;    /* by the outer call of this number */
    bool unfinished;  /* a set whose CreateAnimations is running */
} Member;

bool has_room_for(Role role);

/* Does nothing with NULL. Returns whether the pointer is something. */
bool join_cast(Role role, void *pointer, FB_Engine *owner);

/* An engine takes with it all that it owns, and its objects' handles. */
void leave_cast(Role role, const void *pointer);

/* NULL if there is none. */
Member *find_member(Role role, const void *pointer);
Member *any_member(Role role);

/* A member, or NULL as a bad value. */
void *any_pointer(Role role);
FB_Engine *any_engine(void);
FB_Scene *any_scene(void);
FB_AnimationSet *any_set(void);
FB_Animator *any_animator(void);

/* As a bad value: null, stale, of any scene or engine, or one that no engine gave out. */
FB_GameObject any_object(void);

/* The same, for a call that must leave them as they are if it fails. */
FB_GameObject watched_object(void);
FB_Animator *watched_animator(void);

/* Every handle that the engine gives out comes here. Fails if one that was dead is alive again. */
void meet_object(FB_GameObject object);

/* Each way of hearing ranges is counted apart. */
typedef enum Ear { EAR_OF_FRAME_EVENT, EAR_OF_OBJECT, EAR_COUNT } Ear;

/* Fails if a range ends that has not begun. */
void hear_range(Ear ear, const FB_AnimationEvent *event);

/* Restoring reports no event, so the player's ranges need no longer pair. */
void excuse_ranges(Player player);

/* Addresses are used again, so each engine and animator gets a number as it is made. */
void number_newcomer(const void *pointer);

/* A restore revives handles and splits ranges, so only some engines have any, and the rest are held to those rules. */
bool may_be_rewound(const FB_Engine *engine);
void forget_objects_of(const FB_Engine *engine);
bool lacks_objects(void);

/* The name of a function that makes what is lacking, or that destroys what is left; NULL if there is no need. */
const char *call_to_fill_cast(void);
const char *call_to_empty_cast(void);

/* Fails if a range never ended. */
void check_and_forget_cast(void);

/* A temporary. */
typedef struct SavedState {
    unsigned char *bytes;
    size_t size;
} SavedState;

SavedState save_state(Player player);
void forget_saved_states(void);

#endif

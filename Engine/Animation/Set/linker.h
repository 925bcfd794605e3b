/* Turns the names that animations and states give into ids, and remembers which animations gave which. */
#ifndef FB_ANIMATION_SET_LINKER_H
#define FB_ANIMATION_SET_LINKER_H

#include "Animation/Set/clip.h"
#include "Animation/Set/graph.h"
#include "Animation/Set/recipes.h"

/* For each name, the animations that have given it, which a change to it can make pending. */
typedef struct NameUsers {
    Names names;
    IdMap lists; /* (name, 0) gives the first user, and (name, user) the next */
} NameUsers;

/* For one compiling of a set. */
typedef struct Linker {
    FB_AnimationSet *set;
    Recipes *recipes;
    bool lenient; /* names in code that lead nowhere pass with a warning, as in files */
    int warningCount;
} Linker;

bool fb_link_clip(Linker *linker, Clip *clip);

/* For a graph that was linked before, it changes nothing, and only checks that the animations still exist. */
bool fb_link_graph(const Linker *linker, Graph *graph);

/* Logs how many warnings were left out. */
void fb_finish_linking(const Linker *linker);

void fb_mark_users_pending(const Linker *linker, const NameUsers *users, const char *name);
void fb_free_name_users(NameUsers *users);

#endif

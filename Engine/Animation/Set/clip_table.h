/*
 * Clips by id, in a shallow tree whose nodes are shared between copies. Copying a table costs nothing, and changing one
 * clip copies only the nodes above it.
 */
#ifndef FB_ANIMATION_SET_CLIP_TABLE_H
#define FB_ANIMATION_SET_CLIP_TABLE_H

#include "Animation/Set/clip.h"

enum { CLIP_NODE_BITS = 5, CLIP_NODE_WIDTH = 1 << CLIP_NODE_BITS };

typedef struct ClipNode {
    int references;
    union {
        struct ClipNode *nodes[CLIP_NODE_WIDTH];
        Clip *clips[CLIP_NODE_WIDTH]; /* at the lowest level */
    };
} ClipNode;

/* Empty when zeroed. */
typedef struct ClipTable {
    ClipNode *root;
    int shift; /* an id shifted down by this is its place in the root */
} ClipTable;

static inline const Clip *fb_table_clip(const ClipTable *table, FB_AnimationId id)
{
    const ClipNode *node = id >> table->shift < CLIP_NODE_WIDTH ? table->root : NULL;
    for (int shift = table->shift; shift && node; shift -= CLIP_NODE_BITS)
        node = node->nodes[(id >> shift) % CLIP_NODE_WIDTH];
    return node ? node->clips[id % CLIP_NODE_WIDTH] : NULL;
}

/* Takes the reference to the clip, even if it fails. NULL takes the id's clip away. */
bool fb_put_clip(ClipTable *table, FB_AnimationId id, Clip *clip);

ClipTable fb_copy_clip_table(ClipTable table);
void fb_free_clip_table(ClipTable *table);

#endif

/*
 * A playback as bytes. Games keep these in their saved files, so a change to the layout needs a new version, and the
 * old versions must still be read. Docs/playback.md describes the layout.
 */
#ifndef FB_ANIMATION_SAVING_SAVED_STATE_H
#define FB_ANIMATION_SAVING_SAVED_STATE_H

#include "Animation/Playback/playback.h"

enum { SAVED_STATE_VERSION = 2 };

/* The bytes "FBAS". */
#define SAVED_STATE_MAGIC 0x53414246U

size_t fb_save_playback(const Playback *playback, uint8_t flip, void *bytes, size_t capacity);

/* Changes nothing unless it succeeds. Then the events that wait are dropped, with the future that they were part of. */
bool fb_restore_playback(Playback *playback, const PlaybackHost *host, uint8_t *flip, const void *bytes, size_t size);

#endif

/*
 * One player's place in a set, and the rules of time that move it. The Animation component and FB_Animator both wrap
 * this, so there is one implementation of Docs/playback.md.
 *
 * Open ranges are not stored: they are those that cover the frame of an active animation.
 */
#ifndef FB_ANIMATION_PLAYBACK_PLAYBACK_H
#define FB_ANIMATION_PLAYBACK_PLAYBACK_H

#include "Animation/Playback/event_queue.h"
#include "Animation/Playback/playhead.h"
#include "Core/heap.h"

#include <flipbook/playback.h>

enum { MAX_QUEUE_LENGTH = 64, MAX_FRAMES_PER_STEP = 10000 };

typedef struct ParameterValue {
    double number;
    char text[PARAMETER_TEXT_CAPACITY];
} ParameterValue;

typedef struct GraphPlayer {
    int state;
    ParameterValue *values;

    /* These two play on in silence, only to be drawn. */
    Playhead beneath;  /* the override state under an additive or translucent one */
    Playhead outgoing; /* what a cross-fade is leaving */
    FB_BlendMode outgoingMode;
    Ticks fadeLeft, fadeLength;
} GraphPlayer;

/* One time that a hitbox opened. It is kept after closing until the scene has had a look at it. */
typedef struct ActiveHitbox {
    const Clip *clip;
    const ClipEvent *event;
    uint32_t serial;
    int firstUntested, lastUntested; /* the frames that it has shown since that look; none if last < first */
    bool open;
} ActiveHitbox;

typedef struct HitRecord {
    uint32_t hitbox; /* its serial */
    uint64_t target;
} HitRecord;

/* What few players need, kept apart so that a crowd stays small. */
typedef struct PlaybackExtras {
    Heap *heap; /* that it and all its parts are in */
    FB_AnimationId queue[MAX_QUEUE_LENGTH];
    int queueLength;
    GraphPlayer graph;
    ARRAY(ActiveHitbox) hitboxes;
    ARRAY(HitRecord) hits;
    uint32_t hitboxCount;
    struct RequestLog *requests; /* from the first explanation on */
} PlaybackExtras;

typedef struct Playback {
    CompiledSet *compiled;  /* a reference */
    PlaybackExtras *extras; /* always there if the set has a graph or hitboxes */
    Playhead head;
    double speed; /* the latest that was not 0, without its sign */
    Ticks freeze;
    FB_AnimationId finished;
    FB_AnimationId refused, refusedBy; /* the latest request that was blocked */
    uint8_t status;                    /* FB_PlaybackStatus */
    uint8_t facing;                    /* see PLAYER_FACING_COUNT */
    bool halted;                       /* the speed is 0 */
    bool backwards;                    /* that speed was negative */
    bool released;                     /* from the sustained section, until it starts again */
    bool playsOnce;                    /* even a loop finishes, at the end of its cycle */
    bool pictureChanged; /* set whenever a frame is entered, for a host that wants to know, and clears it */
} Playback;

/* What the rules need to know of whoever plays: an object or an animator. */
typedef struct PlaybackHost {
    EventSink events;
    Heap *heap;                 /* for the extras */
    bool listens;               /* if not, only the events that have effects are raised */
    bool hasOwnPicture;         /* to show when no animation does */
    bool skipsDefault;          /* the default animation does not follow one that has finished */
    struct MotionMeter *motion; /* for advancing. NULL: nobody is moved */
} PlaybackHost;

/* Zeroed but for this, a playback has no set yet. */
#define NEW_PLAYBACK ((Playback){ .speed = 1 })

/* Interrupts whatever was playing and starts `first`, or else the default. With no compiled set, it is left without a
 * set.
 */
bool fb_assign_set(Playback *playback, const PlaybackHost *host, CompiledSet *compiled, const Clip *first);
void fb_free_playback(Playback *playback);

/* Moves to the latest form of its set, keeping whatever still exists. False if there was no memory for that. */
bool fb_catch_up(Playback *playback, const PlaybackHost *host);

/* False if it would enter too many frames; the rest of the time is then dropped. */
bool fb_advance_playback(Playback *playback, const PlaybackHost *host, Ticks dt);

/* For NULL, that of no animation. */
FB_PlaybackInfo fb_playback_info(const Playback *playback);
bool fb_is_sustaining(const Playback *playback);
bool fb_is_range_open(const Playback *playback, const char *type);

/* For the rest of this folder. */
PlaybackExtras *fb_playback_extras(Playback *playback, const PlaybackHost *host);
bool fb_prepare_playback_for(Playback *playback, const PlaybackHost *host, const CompiledSet *compiled,
                             ParameterValue **values);
void fb_report(Playback *playback, const PlaybackHost *host, FB_AnimationEventKind kind, const ClipEvent *source);
void fb_start_clip(Playback *playback, const PlaybackHost *host, const Clip *clip);
void fb_start_head(Playback *playback, const PlaybackHost *host, Playhead head, bool firePoints);
void fb_interrupt(Playback *playback, const PlaybackHost *host);
void fb_end_ranges(Playback *playback, const PlaybackHost *host, int nextFrame);
void fb_enter_frame(Playback *playback, const PlaybackHost *host, int previousFrame, bool firePoints);
void fb_show_no_animation(Playback *playback);
const Clip *fb_default_clip(const Playback *playback);

static inline bool fb_is_active(const Playback *playback)
{
    return playback->status == FB_STATUS_PLAYING || playback->status == FB_STATUS_PAUSED;
}

static inline int fb_queue_length(const Playback *playback)
{
    return playback->extras ? playback->extras->queueLength : 0;
}

static inline Ticks fb_head_length(const Playback *playback, const Playhead *head)
{
    return fb_step_length(playback->compiled, head->step, playback->speed);
}

/* As it was last set. */
static inline double fb_signed_speed(const Playback *playback)
{
    if (playback->halted)
        return 0;
    return playback->backwards ? -playback->speed : playback->speed;
}

/* Whether a sustained section would begin another lap. */
static inline bool fb_holds_sustain(const Playback *playback)
{
    return !playback->released && !playback->playsOnce && !fb_queue_length(playback);
}

#endif

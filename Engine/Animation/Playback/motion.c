#include "Animation/Playback/motion.h"

#include "Animation/Playback/pose.h"

/* Whole numbers of these add up without rounding, in a float too, as far as 16,384 pixels. */
static const double UNITS_PER_PIXEL = 1024;

/* A step moves from one such place to another, so all the steps of a frame come to its whole movement. */
static double place_at(double movement, Ticks time, Ticks length)
{
    return round(movement * UNITS_PER_PIXEL * ((double)time / length)) / UNITS_PER_PIXEL;
}

void fb_measure_motion(const Playback *playback, MotionMeter *meter, Ticks spent)
{
    const Playhead *head = &playback->head;
    int number = fb_head_frame(head);
    unsigned mirror = 0;
    const Frame *frame = fb_faced_frame(head->clip, number, playback->facing, &mirror);
    SDL_FPoint scale = fb_multiply(fb_multiply(meter->scale, fb_flip_signs(mirror)), fb_stretch(frame, meter->size));
    SDL_FPoint movement = fb_multiply(fb_frame_motion(head->clip, number, playback->facing), scale);

    Ticks length = fb_head_length(playback, head);
    Ticks from = playback->backwards ? head->timeLeft : length - head->timeLeft;
    Ticks to = playback->backwards ? from - spent : from + spent;
    meter->x += place_at(movement.x, to, length) - place_at(movement.x, from, length);
    meter->y += place_at(movement.y, to, length) - place_at(movement.y, from, length);
}

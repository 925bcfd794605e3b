/* The ball: in a hand, in flight, or bouncing. In the air its position stays on the floor, and an offset lifts it. */
#ifndef GAME_BALL_H
#define GAME_BALL_H

#include <flipbook/flipbook.h>

/* An animation's socket for the ball, from where the ball's middle pixel is on each frame. */
#define BALL_AT(...) FB_ARRAY(FB_Socket, { .name = "ball", .points = FB_ARRAY(SDL_FPoint, __VA_ARGS__) })

#define BOUNCE_SOUND "Sounds/bounce.wav"
#define BOUNCE_ON(number)                                         \
    {                                                             \
        .type = "sound", .frame = (number), .sound = BOUNCE_SOUND \
    }

FB_GameObject SpawnBall(FB_GameObject holder);
void GiveBall(FB_GameObject ball, FB_GameObject holder);

/* From the hand to the rim, where it goes in or bounces out, and then calls back. */
void ThrowBall(FB_GameObject ball, bool goesIn, void (*OnRim)(FB_GameObject ball, bool wentIn));

/* Whether nobody holds it, and it is low enough to be picked up. */
bool IsBallLoose(FB_GameObject ball);

#endif

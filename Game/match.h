/* One on one. You score by shooting; the defender scores by taking the ball. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "arena.h"
#include "ball.h"

enum { YOUR_WINNING_SCORE = 11, HIS_WINNING_SCORE = 5 };

typedef struct Match {
    const FB_CharacterClass *heroClass;
    FB_GameObject hero, defender, ball;
    int yourScore, hisScore;
    int shotValue;    /* of the one in the air */
    int step;         /* how many it has had */
    int replayIn;     /* steps until a basket is shown again; 0 if there is none to show */
    double resetIn;   /* seconds until the next possession; 0 while the ball is in play */
    const char *news; /* of the latest shot or steal */
} Match;

extern const FB_CharacterClass DefenderClass;

Match *MatchOf(FB_GameObject object);
bool HasBall(FB_GameObject athlete);
float Distance(FB_GameObject a, FB_GameObject b);

/* `power` goes from 0, for a tap, to 1. */
void TakeShot(Match *match, float power);
void TakeLayUp(Match *match);
void LoseBall(Match *match, const char *news);

#endif

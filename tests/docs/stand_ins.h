#pragma once

// What the C samples in the docs take the game to have.

extern double x;
extern double y;
extern double dt;

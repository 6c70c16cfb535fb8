#pragma once

#include <leash/leash.h>

// What the C samples in the docs take the game to have.

extern double x;
extern double y;
extern double dt;

void draw_tile(const char* image, leash_box part, leash_box box);

#pragma once

#include <leash/leash.hpp>

#include <cstdio>

// What the samples in the docs take the game to have.

extern leash::Rig rig;
extern leash::Rig boss_rig;
extern leash::Camera camera;
extern leash::Scene scene;
extern leash::View view;
extern leash::Entity player;
extern leash::Box arena;
extern int sprite;
extern float x;
extern float y;
extern double dt;

void draw(const auto&...) {}

#pragma once

#include <leash/camera.hpp>
#include <leash/scene.hpp>
#include <leash/split.hpp>
#include <leash/viewport.hpp>

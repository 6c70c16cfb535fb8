#pragma once

#include <leash/camera.hpp>
#include <leash/scene.hpp>

#pragma once

#include <leash/fields.hpp>
#include <leash/io/audit.hpp>
#include <leash/io/recorder.hpp>
#include <leash/io/watcher.hpp>
#include <leash/leash.hpp>
#include <leash/leash_io.h>
#include <leash/math.hpp>
#include <leash/overlay.hpp>
#include <leash/panel.hpp>
#include <leash/saved.hpp>

#include "support/play.hpp"

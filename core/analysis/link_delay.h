#pragma once

#include "core/plan/plan.h"

namespace fp {

/// Returns the serialization time of one flit, in nanoseconds.
double flitTimeAt(Bandwidth rate);

/// Returns the nanoseconds that a flit takes to cross a link: propagation, forward error correction and serialization.
double linkDelayOf(const Plan& plan, LinkId link);

} // namespace fp
